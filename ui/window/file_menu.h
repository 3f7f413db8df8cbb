#pragma once

#include "ui/classroom/lesson_work.h"
#include "ui/session/session.h"

#include <QMenu>

namespace shufflescope {

/// Opening, saving and recent files.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Session& session, LessonWork& lessonWork, QWidget* window);

    /// Opens a job or data files, after asking about unsaved edits.
    void open(const QStringList& paths);
    /// Whether the job may be replaced: it has no unsaved edits, or the user has saved or given them up.
    bool confirmDiscard();
    /// The same for the job and for all work on lessons, which lasts only as long as the window.
    bool confirmQuit();
    void showImportView();

Q_SIGNALS:
    void recordingRequested();
    void saved(const QString& message);
    void failed(const shufflescope::Error& error);

private:
    /// Whether the user has saved the document or given it up.
    bool offerToSave(const DocumentPtr& document, const QString& question);
    bool save(const DocumentPtr& document);
    bool saveAs(const DocumentPtr& document, const QString& ending = ".toml");
    bool saveTo(const DocumentPtr& document, const QString& path);
    void remember(const Job& job);
    void listRecent(QMenu& menu);

    Session& session_;
    LessonWork& lessonWork_;
};

} // namespace shufflescope
