#pragma once

#include "ui/session/session.h"

#include <QLockFile>

namespace shufflescope {

/// Keeps a copy of a job with unsaved edits until they are saved or given up, so that a crash loses nothing.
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
        Job job;
        std::unique_ptr<QLockFile> lock;
    };

    void keep();
    void findOrphan();

    Session& session_;
    QString path_;
    QLockFile lock_; ///< Tells other windows that the copy's owner is alive.
    std::optional<Orphan> orphan_;
    QThreadPool writer_;
};

} // namespace shufflescope
