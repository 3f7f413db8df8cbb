#pragma once

#include "engine/base/error.h"
#include "engine/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace shufflescope {

/// Does one piece of work at a time off the GUI thread. Starting another cancels it, and its result is dropped.
class Background : public QObject {
    Q_OBJECT

public:
    /// What the work leaves to be done on the GUI thread.
    using Delivery = std::function<void()>;

    /// What `cancel` does. Work that writes files is awaited, since it may be too far along to stop.
    enum class OnCancel { Drop, Await };

    Background() : Background(OnCancel::Drop) {}
    explicit Background(OnCancel onCancel);
    ~Background() override;

    void start(std::function<Delivery(Progress&)> work);
    /// Drops the work without a word.
    void abandon();
    /// Stops the work because the user asked.
    void cancel();

    /// Null while idle.
    const Progress* progress() const { return current_.get(); }
    bool busy() const { return current_ != nullptr; }

Q_SIGNALS:
    void busyChanged();
    void cancelled();
    void failed(const shufflescope::Error& error);

private:
    OnCancel onCancel_;
    QThreadPool thread_;
    std::shared_ptr<Progress> current_;
};

} // namespace shufflescope
