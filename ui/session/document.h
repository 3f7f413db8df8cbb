#pragma once

#include "ui/session/open_job.h"

#include <QUndoStack>

namespace shufflescope {

/// A job with its history of edits and its file. It runs nothing.
class Document : public QObject {
    Q_OBJECT

public:
    /// Whether a state of the job is worth asking the user about.
    using IsWork = std::function<bool(const Job&)>;

    /// `fileDigest` is the digest that the job's file had when it was read.
    explicit Document(const Job& job = {}, QByteArray fileDigest = {});
    /// A job whose edits were never saved.
    static std::shared_ptr<Document> restored(const Job& job, QByteArray fileDigest);
    /// A scene of a lesson. It has no file, so that Save never replaces the lesson.
    static std::shared_ptr<Document> exercise(Job job, IsWork isWork);

    /// It takes no edit. Its job has only a title and a file, by which results are named and the file
    /// protected.
    static std::shared_ptr<Document> recording(const Job& job);

    const Job& job() const { return job_; }
    /// The job before any edit.
    const Job& original() const { return original_; }
    QUndoStack& history() { return history_; }
    bool isRecording() const { return isRecording_; }
    bool isExercise() const { return isWork_ != nullptr; }

    /// Makes an undoable change. Edits in a row with the same non-empty `mergeKey` undo as one.
    void edit(const QString& description, const Job& job, const QString& mergeKey = {});
    /// Makes an undoable change of which `rest` needs the data, and so is left for the next run.
    void editWithData(const QString& description, const Job& job, const DataEdit& rest);
    /// What is left to do to the job, in order. It outlasts further edits, undo and a cancelled run.
    const std::vector<DataEdit>& unfinishedEdits() const { return revision_->unfinished; }
    /// Takes the job as the unfinished edits left it. That is no new step in the history.
    void finishEdits(const Job& job);

    bool hasUnsavedEdits() const;
    const QByteArray& fileDigest() const { return fileDigest_; }
    void save(const QString& path);
    /// Notes that the job is safe in a file that another document wrote.
    void markSaved() { saved_ = job_; }

Q_SIGNALS:
    void edited();
    void saved();

private:
    class Edit;

    struct Revision {
        Job job;
        std::vector<DataEdit> unfinished;
    };

    void push(const QString& description, Revision revision, const QString& mergeKey);
    void setRevision(std::shared_ptr<Revision> revision);

    std::shared_ptr<Revision> revision_; ///< Shared with the history, which so learns of finished edits.
    Job job_;                            ///< The revision's job, with the document's file as its origin.
    Job original_;
    std::optional<Job> saved_;
    QByteArray fileDigest_;
    IsWork isWork_;
    bool isRecording_ = false;
    QUndoStack history_;
};

using DocumentPtr = std::shared_ptr<Document>;

} // namespace shufflescope
