#include "ui/session/session.h"

#include "engine/output/export.h"
#include "ui/session/open_job.h"

namespace shufflescope {

class Session::Edit : public QUndoCommand {
public:
    Edit(Session& session, const QString& description, Job after, QString mergeKey)
        : QUndoCommand(description), session_(session), before_(session.job_), after_(std::move(after)),
          mergeKey_(std::move(mergeKey)) {}

    void undo() override { session_.setJob(before_); }
    void redo() override { session_.setJob(after_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Edit*>(command);
        if (next->mergeKey_ == mergeKey_)
            after_ = next->after_;
        return next->mergeKey_ == mergeKey_;
    }

private:
    Session& session_;
    Job before_;
    Job after_;
    QString mergeKey_;
};

Session::Session() = default;

void Session::open(const QStringList& paths) {
    runner_.start([this, paths](Progress& progress) -> Background::Delivery {
        if (const std::optional<Lesson> lesson = lessonAmong(paths))
            return [this, lesson] { Q_EMIT lessonOpened(*lesson); };
        return opening(openPaths(paths, progress), progress);
    });
}

void Session::open(const Job& job) {
    runner_.start([this, job](Progress& progress) { return opening(runJob(job, progress), progress); });
}

void Session::openUnsaved(const Job& job) {
    history_.clear();
    inLesson_ = false;
    show(std::make_shared<const Run>(), Cause::Opened);
    saved_ = {};
    job_.origin = job.origin;
    setJob(job);
}

Background::Delivery Session::opening(Trace trace, Progress& progress) {
    return [this, run = std::make_shared<const Run>(std::move(trace), progress)] {
        job_ = saved_ = run->trace.job;
        history_.clear();
        show(run, Cause::Opened);
        Q_EMIT jobChanged();
    };
}

void Session::replace(const Job& job) {
    history_.clear();
    job_.origin = {};
    inLesson_ = true;
    setJob(job);
}

void Session::leaveLesson() {
    inLesson_ = false;
    onlyHighlighted_ = false;
    saved_ = job_;
}

void Session::reload() {
    startRun({});
}

void Session::rerun() {
    startRun(run_->trace);
}

void Session::startRun(const Trace& reusable) {
    runner_.start([this, job = job_, reusable](Progress& progress) {
        return [this, run = std::make_shared<const Run>(runJob(job, progress, reusable), progress)] {
            show(run, Cause::Edited);
        };
    });
}

void Session::edit(const QString& description, const std::function<void(Job&)>& change,
                   const QString& mergeKey) {
    Job job = job_;
    change(job);
    if (job != job_)
        history_.push(new Edit(*this, description, std::move(job), mergeKey));
}

void Session::editReading(const QString& description, const std::function<void(Job&)>& change) {
    Job job = job_;
    change(job);
    if (job == job_)
        return;
    if (isGuessed(job_) && job_.input.hasColumns())
        editWithData(description, job, guessAgain);
    else
        edit(description, change);
}

void Session::editWithData(const QString& description, const Job& job, const DataEdit& change) {
    runner_.start([this, description, job, change, previous = run_](Progress& progress) {
        return
            [this, description,
             run = std::make_shared<const Run>(runWithData(job, change, previous->trace, progress), progress)] {
                show(run, Cause::Edited);
                edit(description, [&](Job& edited) { edited = run->trace.job; });
            };
    });
}

void Session::setJob(const Job& job) {
    // The file stays the job's own through undo, but its line numbers no longer match what is being run.
    const QString file = job_.origin.file;
    job_ = job;
    job_.origin = {file};
    rerun();
    Q_EMIT jobChanged();
}

void Session::save(const QString& path) {
    saveJob(job_, path);
    job_.origin = {path};
    saved_ = job_;
    Q_EMIT jobChanged();
}

void Session::show(const RunPtr& run, Cause cause) {
    const Trace& trace = run->trace;
    failure_ = trace.failure;
    const bool brokenSetting = failure_ && !failure_->row;
    if (cause == Cause::Opened || !brokenSetting || !run_->trace.records) {
        const bool sameRecords = trace.records == run_->trace.records;
        run_ = run;
        if (!sameRecords)
            marked_.clear();
        if (failure_ && failure_->row)
            selection_ = failure_->record ? Selection::ofRecord(trace, *failure_->record)
                                          : Selection::ofRow(trace, *failure_->row);
        else if (cause == Cause::Opened || !trace.table ||
                 (selection_ && selection_->row >= trace.table->rowCount()))
            selection_.reset();
        else if (selection_ && !sameRecords)
            selection_ = Selection::ofRow(trace, selection_->row);
        Q_EMIT runChanged(cause);
        Q_EMIT selectionChanged();
    }
    Q_EMIT failureChanged();
}

void Session::select(const std::optional<Selection>& selection) {
    selection_ = selection;
    marked_.clear();
    onlyHighlighted_ = false;
    Q_EMIT selectionChanged();
}

void Session::mark(std::vector<RecordId> records) {
    setMarks(std::move(records), false);
}

void Session::highlight(std::vector<RecordId> records) {
    setMarks(std::move(records), true);
}

void Session::setMarks(std::vector<RecordId> records, bool onlyHighlighted) {
    onlyHighlighted_ = onlyHighlighted;
    marked_ = std::move(records);
    selection_ =
        marked_.empty() ? std::nullopt : std::optional(Selection::ofRecord(run_->trace, marked_.back()));
    Q_EMIT selectionChanged();
}

void Session::toggleMark(RecordId record) {
    std::vector<RecordId> records = marked_;
    if (records.empty() && selection_ && selection_->record)
        records.push_back(*selection_->record);
    if (std::erase(records, record) == 0)
        records.push_back(record);
    mark(std::move(records));
}

} // namespace shufflescope
