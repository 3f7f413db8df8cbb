#pragma once

#include "engine/teach/lesson.h"
#include "ui/session/background.h"
#include "ui/session/open_job.h"
#include "ui/session/run.h"

#include <QUndoStack>

namespace shufflescope {

/// The job that is open, its history of edits, its latest run and the selection. Panels share nothing else.
class Session : public QObject {
    Q_OBJECT

public:
    /// Why there is a new run.
    enum class Cause { Opened, Edited };

    Session();

    const Job& job() const { return job_; }
    /// Never null. While an edit is running, or if it has broken the job, this is the last run that had
    /// records.
    const RunPtr& run() const { return run_; }
    /// What is wrong with the job or its data.
    const std::optional<Failure>& failure() const { return failure_; }
    bool runIsCurrent() const { return run_->trace.job == job_; }

    void open(const QStringList& paths);
    void open(const Job& job);
    /// Takes up a job whose edits were never saved.
    void openUnsaved(const Job& job);
    /// Takes up another job as a lesson does: its records move there, and there is nothing to undo or save.
    void replace(const Job& job);
    /// Reads the input again and runs the job.
    void reload();
    void rerun();

    /// Makes an undoable change and runs it. Edits in a row with the same non-empty `mergeKey` undo as one.
    void edit(const QString& description, const std::function<void(Job&)>& change,
              const QString& mergeKey = {});
    /// Changes how the input is read. For a job that was guessed, the fields are guessed again to match.
    void editReading(const QString& description, const std::function<void(Job&)>& change);
    /// An edit that looks at the data, and so is worked out in the background.
    void editWithData(const QString& description, const DataEdit& change) {
        editWithData(description, job_, change);
    }

    QUndoStack& history() { return history_; }
    bool hasUnsavedEdits() const { return job_ != saved_ && !inLesson_; }
    /// Edits within a lesson are exercises, so nobody is asked to save them.
    void leaveLesson();
    void save(const QString& path);

    const std::optional<Selection>& selection() const { return selection_; }
    void select(const std::optional<Selection>& selection);
    /// Several records that are picked at once, to be compared or as a finding's proof. `select` clears them.
    const std::vector<RecordId>& marked() const { return marked_; }
    void mark(std::vector<RecordId> records);
    void toggleMark(RecordId record);
    /// Marks records only to point at them.
    void highlight(std::vector<RecordId> records);
    bool onlyHighlighted() const { return onlyHighlighted_; }

    Background& runner() { return runner_; }

Q_SIGNALS:
    void lessonOpened(const shufflescope::Lesson& lesson);
    void jobChanged();
    void runChanged(shufflescope::Session::Cause cause);
    void failureChanged();
    void selectionChanged();

private:
    class Edit;

    Background::Delivery opening(Trace trace, Progress& progress);
    void editWithData(const QString& description, const Job& job, const DataEdit& change);
    void setMarks(std::vector<RecordId> records, bool onlyHighlighted);
    void startRun(const Trace& reusable);
    void setJob(const Job& job);
    void show(const RunPtr& run, Cause cause);

    Job job_;
    Job saved_;
    RunPtr run_ = std::make_shared<Run>();
    std::optional<Failure> failure_;
    std::optional<Selection> selection_;
    std::vector<RecordId> marked_;
    bool onlyHighlighted_ = false;
    bool inLesson_ = false;
    QUndoStack history_;
    Background runner_;
};

} // namespace shufflescope
