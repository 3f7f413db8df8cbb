#pragma once

#include "ui/session/session.h"

#include <QMenu>

namespace shufflescope {

/// Opening, saving and recent files.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, QWidget* window);

    /// Opens a job or data files, after asking about unsaved edits.
    void open(const QStringList& paths);
    /// Whether the job may be replaced: it has no unsaved edits, or the user has saved or given them up.
    bool confirmDiscard();

Q_SIGNALS:
    void saved(const QString& message);
    void failed(const shufflescope::Error& error);

private:
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void remember();
    void listRecent(QMenu& menu);

    Session& session_;
};

/// Asks for a file to write, adding `suffix` if none is typed. Empty if the user cancels.
QString askSavePath(QWidget* window, const QString& title, const QString& suggestion, const QString& suffix);

/// A path without a suffix, beside the job's file or its input, to build suggested names on.
QString suggestedStem(const Job& job);

} // namespace shufflescope
