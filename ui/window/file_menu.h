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
    void showImportView();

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

} // namespace shufflescope
