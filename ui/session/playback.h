#pragma once

#include "ui/session/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace shufflescope {

/// Which step is shown, and the clock that plays steps and moves their records.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const Session& session);

    /// Always a step of the session's run.
    StepIndex step() const { return StepIndex(std::min<std::size_t>(step_, timeline().last())); }
    /// How far the step's record has moved, from 0 to 1.
    double phase() const { return moves_ ? phase_ : 1; }
    bool playing() const { return playing_; }
    double speed() const { return speed_; }

    void seek(StepIndex step);
    void stepForward();
    void stepBack();
    void stageForward() { seek(timeline().nextStageEnd(step())); }
    void stageBack() { seek(timeline().previousStageEnd(step())); }
    void toStart() { seek(StepIndex(0)); }
    void toEnd() { seek(timeline().last()); }
    void togglePlay();
    void pause() { setPlaying(false); }
    void setSpeed(double speed);

Q_SIGNALS:
    void stepChanged();
    void phaseChanged();
    void playingChanged();

private:
    const Timeline& timeline() const { return session_.run()->timeline(); }
    void follow(Session::Cause cause);
    void tick();
    void show(StepIndex step, double phase);
    void setPlaying(bool playing);

    const Session& session_;
    Timeline shownTimeline_;
    StepIndex step_;
    double phase_ = 1;
    double elapsed_ = 0; ///< Since the step began, in steps.
    double speed_ = 1;
    bool playing_ = false;
    bool moves_ = true;
    QTimer frames_;
    QElapsedTimer clock_;
};

} // namespace shufflescope
