#include "ui/session/document.h"

#include "engine/base/text.h"
#include "engine/export/export.h"
#include "ui/session/job_on_disk.h"

namespace shufflescope {
namespace {

auto stagesOf(auto& job) {
    return std::tie(job.map, job.partition, job.sort, job.group, job.reduce, job.java);
}

/// Does an edit again after a guess that was asked for earlier, which must not overrule it.
DataEdit repeatEdit(const Job& before, const Job& after) {
    return [fieldsChanged = before.input.fields != after.input.fields,
            stagesChanged = stagesOf(before) != stagesOf(after), after](Job& job, const Source&, Progress&) {
        if (fieldsChanged)
            job.input.fields = after.input.fields;
        if (stagesChanged)
            stagesOf(job) = stagesOf(after);
    };
}

} // namespace

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Revision after, QString mergeKey)
        : QUndoCommand(description), document_(document), before_(document.revision_),
          after_(std::make_shared<Revision>(std::move(after))), mergeKey_(std::move(mergeKey)) {}

    void undo() override { document_.setRevision(before_); }
    void redo() override { document_.setRevision(after_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Edit*>(command);
        if (next->mergeKey_ == mergeKey_)
            after_ = next->after_;
        return next->mergeKey_ == mergeKey_;
    }

private:
    Document& document_;
    std::shared_ptr<Revision> before_;
    std::shared_ptr<Revision> after_;
    QString mergeKey_;
};

Document::Document(const Job& job, QByteArray fileDigest)
    : revision_(std::make_shared<Revision>(Revision{job})), job_(job), original_(job), saved_(job),
      fileDigest_(std::move(fileDigest)) {}

DocumentPtr Document::restored(const Job& job, QByteArray fileDigest) {
    auto document = std::make_shared<Document>(job, std::move(fileDigest));
    document->saved_.reset();
    return document;
}

DocumentPtr Document::exercise(Job job, IsWork isWork) {
    job.origin = {};
    auto document = std::make_shared<Document>(job);
    document->isWork_ = std::move(isWork);
    return document;
}

DocumentPtr Document::recording(const Job& job) {
    auto document = std::make_shared<Document>(job);
    document->isRecording_ = true;
    return document;
}

void Document::edit(const QString& description, const Job& job, const QString& mergeKey) {
    if (job == job_)
        return;
    Revision next{job, unfinishedEdits()};
    if (!next.unfinished.empty())
        next.unfinished.push_back(repeatEdit(job_, job));
    push(description, std::move(next), mergeKey);
}

void Document::editWithData(const QString& description, const Job& job, const DataEdit& rest) {
    Revision next{job, unfinishedEdits()};
    next.unfinished.push_back(rest);
    push(description, std::move(next), {});
}

void Document::push(const QString& description, Revision revision, const QString& mergeKey) {
    if (!isRecording_)
        history_.push(new Edit(*this, description, std::move(revision), mergeKey));
}

void Document::finishEdits(const Job& job) {
    *revision_ = {job};
    const JobOrigin origin = job_.origin;
    job_ = job;
    job_.origin = origin;
}

void Document::setRevision(std::shared_ptr<Revision> revision) {
    // The file stays the job's own through undo, but its line numbers no longer match what is being run.
    const QString file = job_.origin.file;
    revision_ = std::move(revision);
    job_ = revision_->job;
    job_.origin = {file};
    Q_EMIT edited();
}

bool Document::hasUnsavedEdits() const {
    return (job_ != saved_ || !unfinishedEdits().empty()) && (!isExercise() || isWork_(job_));
}

void Document::save(const QString& path) {
    if (holdsLesson(path))
        throw Error(Tr::tr("Not saved: this file is a lesson, which would lose its scenes."), {.file = path});
    saveJob(job_, path);
    fileDigest_ = digestOfFile(path);
    job_.origin = {path};
    markSaved();
    Q_EMIT saved();
}

} // namespace shufflescope
