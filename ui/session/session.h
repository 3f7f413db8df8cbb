#pragma once

#include "engine/teach/lesson.h"
#include "ui/session/document.h"
#include "ui/session/runner.h"
#include "ui/session/selection_model.h"

#include <QUndoGroup>

namespace shufflescope {

/// Joins the open document, the runner and the selection: an edit starts a run, and a run moves the selection.
/// Panels share nothing else. They listen here, because the document can be replaced.
class Session : public QObject {
    Q_OBJECT

public:
    using Cause = Runner::Cause;

    Session();

    /// Never null.
    const DocumentPtr& document() const { return document_; }
    /// The history of whichever document is open.
    QUndoGroup& history() { return history_; }
    Runner& runner() { return runner_; }
    const Runner& runner() const { return runner_; }
    SelectionModel& selection() { return selection_; }
    const SelectionModel& selection() const { return selection_; }

    /// The job as the user has edited it. The rows that are shown may be older.
    const Job& job() const { return document_->job(); }
    const ShownRunPtr& run() const { return runner_.run(); }
    const std::optional<Failure>& failure() const { return runner_.failure(); }

    /// Whether what is open is a recording, which has no job to edit or to run.
    bool isRecording() const { return document_->isRecording(); }

    /// The job that the rows shown belong to.
    Job shownJob() const;
    /// Whether the rows shown are those of `job()`, on the input as it was last asked for.
    bool runIsCurrent() const { return runner_.state() == Runner::State::Current; }

    void open(const QStringList& paths);
    void open(const Job& job);
    /// Takes up a document and runs it. With Cause::Edited, the records move there from where they are.
    void switchTo(DocumentPtr document, Cause cause);
    /// Gives the job a new document with nothing to undo or save, and leaves the old one to whoever holds it.
    void detachDocument();

    void rerun();
    /// Reads the input again and runs the job. If that run does not come through, the next one reads it.
    void reload();
    bool reloadIsPending() const { return reloadPending_; }
    /// Goes on with the input as it was read before.
    void giveUpReload();

    /// Makes an undoable change and runs it. Edits in a row with the same non-empty `mergeKey` undo as one.
    void edit(const QString& description, const std::function<void(Job&)>& change,
              const QString& mergeKey = {});
    /// Changes how the input is read. For a job that was guessed, the fields are guessed again to match.
    void editReading(const QString& description, const std::function<void(Job&)>& change);
    /// An edit that looks at the data, and so is worked out in the background.
    void editWithData(const QString& description, const DataEdit& change);

Q_SIGNALS:
    void lessonOpened(const shufflescope::Lesson& lesson);
    void jobChanged();
    void runChanged(shufflescope::Runner::Cause cause);
    void failureChanged();
    void selectionChanged();
    /// Asks the window to open this rule's editor.
    void ruleRequested(shufflescope::Stage stage);

private:
    Background::Delivery opening(const ShownRunPtr& run, const QByteArray& fileDigest = {});
    void setDocument(DocumentPtr document);
    void followRun(Cause cause);

    QUndoGroup history_;
    DocumentPtr document_;
    SelectionModel selection_;
    bool reloadPending_ = false;
    bool switching_ = false; ///< The rows are still those of the document before this one.
    Runner runner_;
};

} // namespace shufflescope
