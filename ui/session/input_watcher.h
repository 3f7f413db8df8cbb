#pragma once

#include "ui/session/session.h"

#include <QFileSystemWatcher>

namespace shufflescope {

/// Tells when the files that the session has read are no longer what is on disk.
class InputWatcher : public QObject {
    Q_OBJECT

public:
    explicit InputWatcher(const Session& session);

    /// Empty until there is a change, and again once the input has been read anew.
    const QString& notice() const { return notice_; }
    void dismiss() { notice_.clear(); }

Q_SIGNALS:
    void changed();

private:
    void follow(const Trace& trace);
    void report(const QString& path);

    QFileSystemWatcher watcher_;
    std::weak_ptr<const Source> source_;
    QString notice_;
};

} // namespace shufflescope
