#pragma once

#include "ui/session/session.h"

#include <QLockFile>

#include <atomic>

namespace shufflescope {

/// Keeps a copy of each job with unsaved edits until they are saved or given up, so that a crash loses nothing.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Session& session);
    ~Recovery() override;

    /// The title of a job that an earlier start left behind. Empty if there is none.
    QString leftBehind() const;
    void restore();
    void discard();
    bool busy() const { return writer_.activeThreadCount() > 0; }

private:
    struct Orphan {
        QString path;
        DocumentPtr document;
        std::unique_ptr<QLockFile> lock;
    };

    struct Copy {
        std::weak_ptr<const Document> document;
        QString path;
        std::shared_ptr<QLockFile> lock; ///< Tells other windows that the copy's owner is alive.
        /// The number of the last write that was asked for. Earlier ones are skipped.
        std::shared_ptr<std::atomic<std::size_t>> lastWrite = std::make_shared<std::atomic<std::size_t>>(0);
    };

    void keep();
    /// Adds one if the open document has none yet.
    const Copy& copyOfOpenDocument();
    void findOrphan();

    Session& session_;
    std::vector<Copy> copies_; ///< Several where a lesson holds the work on its other scenes.
    std::optional<Orphan> orphan_;
    QThreadPool writer_;
};

} // namespace shufflescope
