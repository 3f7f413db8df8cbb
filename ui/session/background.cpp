#include "ui/session/background.h"

#include "engine/base/buffer.h"

namespace shufflescope {

Background::Background(OnCancel onCancel) : onCancel_(onCancel) {
    thread_.setMaxThreadCount(1);
}

Background::~Background() {
    if (current_)
        current_->cancel();
    thread_.waitForDone();
}

void Background::start(std::function<Delivery(Progress&)> work) {
    if (current_)
        current_->cancel();
    current_ = std::make_shared<Progress>();
    thread_.start([this, progress = current_, work = std::move(work)] {
        Delivery delivery;
        try {
            progress->throwIfCancelled();
            delivery = work(*progress);
        } catch (const Cancelled&) {
            delivery = [this] { Q_EMIT cancelled(); };
        } catch (const Error& error) {
            delivery = [this, error] { Q_EMIT failed(error); };
        } catch (const std::bad_alloc&) {
            delivery = [this] { Q_EMIT failed(outOfMemory()); };
        }
        QMetaObject::invokeMethod(this, [this, progress, delivery = std::move(delivery)] {
            if (progress != current_)
                return;
            current_.reset();
            delivery();
            Q_EMIT busyChanged();
        });
    });
    Q_EMIT busyChanged();
}

void Background::abandon() {
    if (!current_)
        return;
    std::exchange(current_, nullptr)->cancel();
    Q_EMIT busyChanged();
}

void Background::cancel() {
    if (!current_)
        return;
    if (onCancel_ == OnCancel::Await)
        return current_->cancel();
    abandon();
    Q_EMIT cancelled();
}

} // namespace shufflescope
