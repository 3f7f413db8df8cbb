#pragma once

#include "ui/classroom/card.h"
#include "ui/session/lookup.h"
#include "ui/session/playback.h"

#include <set>

namespace shufflescope {

/// Stops before each step that can be foreseen, asks what it will be, and keeps the score.
class Predictor : public QObject {
    Q_OBJECT

public:
    Predictor(const Session& session, Playback& playback);

    bool active() const { return active_; }
    Card::Content content();

    void start();
    void stop();
    /// Gives the answer to the open question, or else goes on to the next.
    void next();

Q_SIGNALS:
    void changed();

private:
    void followStep();
    void answer(qsizetype choice);
    void skipFrom(std::size_t step);

    const Session& session_;
    Playback& playback_;
    bool active_ = false;
    std::optional<Question> question_;
    std::optional<qsizetype> answered_;
    StepIndex askedAt_;
    std::set<std::size_t> scored_; ///< Going back to a step does not score it again.
    std::size_t right_ = 0;
    Lookup lookup_;
};

} // namespace shufflescope
