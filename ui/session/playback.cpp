#include "ui/session/playback.h"

#include "ui/session/open_job.h"
#include "ui/style/preferences.h"

#include <cmath>

namespace shufflescope {
namespace {

constexpr double secondsPerStep = 1.2;
/// The part of a step in which its record moves. The rest is for reading the sentence.
constexpr double movingPart = 0.35;
/// A job with more steps than this opens on its result, since nobody watches it from the start.
constexpr std::size_t watchableSteps = 300;

} // namespace

Playback::Playback(const Session& session) : session_(session) {
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, &Playback::tick);
    connect(&session, &Session::runChanged, this, &Playback::follow);
}

void Playback::follow(Session::Cause cause) {
    const Timeline before = std::exchange(shownTimeline_, timeline());
    if (cause == Session::Cause::Opened) {
        return seek(isGuessed(session_.job()) || session_.failure() || timeline().last() > watchableSteps
                        ? timeline().last()
                        : StepIndex(0));
    }
    // An edit is made to see its effect, so only a walk that is under way keeps its place.
    if (step_ == 0 || step_ == before.last() || session_.failure())
        return toEnd();
    const Step at = before.at(step_);
    show(StepIndex(std::min<std::size_t>(timeline().indexOf(at), timeline().span(at.stage).end)), 1);
}

void Playback::show(StepIndex step, double phase) {
    step_ = StepIndex(std::min<std::size_t>(step, timeline().last()));
    phase_ = phase;
    moves_ = !preferences::reducedMotion();
    elapsed_ = phase * movingPart;
    if (phase < 1 || playing_) {
        clock_.start();
        frames_.start();
    }
    Q_EMIT stepChanged();
}

void Playback::seek(StepIndex step) {
    setPlaying(false);
    show(step, 1);
}

void Playback::stepForward() {
    setPlaying(false);
    if (step() < timeline().last())
        show(StepIndex(step() + 1), 0);
}

void Playback::stepBack() {
    seek(StepIndex(std::max<std::size_t>(step(), 1) - 1));
}

void Playback::togglePlay() {
    setPlaying(!playing_ && timeline().last() > 0);
    if (playing_)
        show(StepIndex(step() == timeline().last() ? 1 : step() + 1), 0);
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT playingChanged();
}

void Playback::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) != playing)
        Q_EMIT playingChanged();
}

void Playback::tick() {
    elapsed_ += static_cast<double>(clock_.restart()) / 1000 * speed_ / secondsPerStep;
    if (playing_ && elapsed_ >= 1) {
        const double whole = std::floor(elapsed_);
        const std::size_t next = step() + static_cast<std::size_t>(whole);
        if (next > timeline().last())
            return toEnd();
        step_ = StepIndex(next);
        elapsed_ -= whole;
        Q_EMIT stepChanged();
    }
    phase_ = std::min(1.0, elapsed_ / movingPart);
    if (!playing_ && phase_ >= 1)
        frames_.stop();
    Q_EMIT phaseChanged();
}

} // namespace shufflescope
