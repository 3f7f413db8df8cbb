#include "ui/session/session.h"

#include "engine/job/job_file.h"
#include "ui/session/job_on_disk.h"

namespace shufflescope {

Session::Session() {
    setDocument(std::make_shared<Document>());
    connect(&runner_, &Runner::runChanged, this, &Session::followRun);
    connect(&runner_, &Runner::finished, this, &Session::failureChanged);
    connect(&selection_, &SelectionModel::changed, this, &Session::selectionChanged);
}

Job Session::shownJob() const {
    Job shown = run()->trace().job;
    // The job may have been saved under another name since it ran.
    if (shown.origin.file != job().origin.file)
        shown.origin = {job().origin.file};
    return shown;
}

void Session::open(const QStringList& paths) {
    runner_.work().start([this, paths](Progress& progress) -> Background::Delivery {
        if (const std::optional<Lesson> lesson = lessonAmong(paths))
            return [this, lesson] { Q_EMIT lessonOpened(*lesson); };
        if (const ShownRunPtr recording = showRecordingAmong(paths, progress))
            return opening(recording);
        // Before the job is read, so that a change while it runs counts as made outside.
        const auto file = std::ranges::find_if(paths, isJobFile);
        const QByteArray digest = file == paths.end() ? QByteArray() : digestOfFile(absolutePathOf(*file));
        return opening(showTrace(openPaths(paths, progress), progress), digest);
    });
}

void Session::open(const Job& job) {
    runner_.work().start(
        [this, job](Progress& progress) { return opening(showTrace(runJob(job, progress), progress)); });
}

Background::Delivery Session::opening(const ShownRunPtr& run, const QByteArray& fileDigest) {
    return [this, fileDigest, run] {
        const Job& job = run->trace().job;
        setDocument(run->savedReport ? Document::recording(job) : std::make_shared<Document>(job, fileDigest));
        runner_.finish(run, Cause::Opened);
        Q_EMIT jobChanged();
    };
}

void Session::switchTo(DocumentPtr document, Cause cause) {
    setDocument(std::move(document));
    if (cause == Cause::Opened)
        runner_.finish(std::make_shared<const ShownRun>(), cause);
    switching_ = true;
    rerun();
    Q_EMIT jobChanged();
}

void Session::detachDocument() {
    const bool unfinished = !document_->unfinishedEdits().empty();
    setDocument(std::make_shared<Document>(job(), document_->fileDigest()));
    if (unfinished)
        rerun();
    Q_EMIT jobChanged();
}

void Session::setDocument(DocumentPtr document) {
    if (document_)
        document_->disconnect(this);
    history_.addStack(&document->history());
    history_.setActiveStack(&document->history());
    document_ = std::move(document);
    connect(document_.get(), &Document::saved, this, &Session::jobChanged);
    connect(document_.get(), &Document::edited, this, [this] {
        rerun();
        Q_EMIT jobChanged();
    });
}

void Session::rerun() {
    if (isRecording())
        return runner_.start([this, shown = run()](Progress&) {
            return [this, shown] { runner_.finish(shown, Cause::Edited, shown); };
        });
    const std::optional<Job> original =
        switching_ && job() != document_->original() ? std::optional(document_->original()) : std::nullopt;
    runner_.start([this, original, job = job(), edits = document_->unfinishedEdits(),
                   reusable = reloadPending_ ? Trace() : run()->trace()](Progress& progress) {
        std::optional<Error> refusal;
        Trace trace;
        try {
            trace = runWithData(job, edits, reusable, progress);
        } catch (const Error& error) {
            // The settings that the user chose stay, even if the data could not be looked at.
            refusal = error;
            trace = runJob(job, progress, reusable);
        }
        // A broken job keeps the records before it, and those must not be another document's.
        const ShownRunPtr before =
            original && trace.failure ? showTrace(runJob(*original, progress, reusable), progress) : nullptr;
        return [this, refusal, before, run = showTrace(std::move(trace), progress)] {
            const bool unfinished = !document_->unfinishedEdits().empty();
            if (unfinished)
                document_->finishEdits(run->trace().job);
            runner_.finish(run, Cause::Edited, before);
            if (unfinished)
                Q_EMIT jobChanged();
            if (refusal && !failure())
                Q_EMIT runner_.work().failed(*refusal);
        };
    });
}

void Session::followRun(Cause cause) {
    reloadPending_ = false;
    switching_ = false;
    selection_.follow(run(), cause == Cause::Edited);
    Q_EMIT runChanged(cause);
    Q_EMIT selectionChanged();
}

void Session::reload() {
    reloadPending_ = true;
    rerun();
}

void Session::giveUpReload() {
    reloadPending_ = false;
    rerun();
}

void Session::edit(const QString& description, const std::function<void(Job&)>& change,
                   const QString& mergeKey) {
    Job edited = job();
    change(edited);
    document_->edit(description, edited, mergeKey);
}

void Session::editReading(const QString& description, const std::function<void(Job&)>& change) {
    Job edited = job();
    change(edited);
    if (edited != job() && isGuessed(job()) && job().input.hasColumns())
        document_->editWithData(description, edited, guessAgain);
    else
        document_->edit(description, edited);
}

void Session::editWithData(const QString& description, const DataEdit& change) {
    document_->editWithData(description, job(), change);
}

} // namespace shufflescope
