#pragma once

#include <atomic>
#include <cstddef>
#include <exception>

namespace shufflescope {

/// Thrown out of any long piece of work once its Progress has been cancelled.
struct Cancelled : std::exception {};

enum class Activity { Read, Map, Partition, Sort, Group, Reduce, Write, Check, Search };

/// Shared by the threads that do a piece of work and the one that watches it.
class Progress {
public:
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_.load(std::memory_order_relaxed); }
    void throwIfCancelled() const {
        if (cancelled())
            throw Cancelled();
    }

    void begin(Activity activity) {
        throwIfCancelled();
        activity_ = activity;
        report(0, 1);
    }
    void report(std::size_t done, std::size_t total) {
        fraction_.store(static_cast<float>(done) / static_cast<float>(total), std::memory_order_relaxed);
    }

    Activity activity() const { return activity_; }
    /// How far the current pass over the data has come, from 0 to 1. An activity can make several passes.
    float fraction() const { return fraction_.load(std::memory_order_relaxed); }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<Activity> activity_ = Activity::Read;
    std::atomic<float> fraction_ = 0;
};

} // namespace shufflescope
