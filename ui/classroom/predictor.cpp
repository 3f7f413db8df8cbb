#include "ui/classroom/predictor.h"

#include "engine/base/text.h"

namespace shufflescope {
namespace {

std::optional<Question> questionAfter(const Run& run, std::size_t step) {
    const Timeline& timeline = run.timeline();
    return step < timeline.last() ? questionBefore(run, timeline.at(StepIndex(step + 1))) : std::nullopt;
}

StepIndex nextStepToAskAt(const Run& run, std::size_t step, const Progress& progress) {
    constexpr std::size_t patience = 200; // Steps to try before passing on to the next stage.
    const Timeline& timeline = run.timeline();
    for (std::size_t tried = 1; step < timeline.last() && !questionAfter(run, step); ++tried) {
        progress.throwIfCancelled();
        step = tried % patience == 0 ? timeline.nextStageEnd(StepIndex(step)) : StepIndex(step + 1);
    }
    return StepIndex(step);
}

} // namespace

Predictor::Predictor(const Session& session, Playback& playback) : session_(session), playback_(playback) {
    connect(&playback, &Playback::stepChanged, this, &Predictor::followStep);
    connect(&session, &Session::runChanged, this, [this] {
        if (active_)
            start();
    });
}

void Predictor::start() {
    active_ = true;
    right_ = 0;
    scored_.clear();
    question_.reset();
    answered_.reset();
    skipFrom(playback_.step() == session_.run()->timeline().last() ? StepIndex(0) : playback_.step());
}

void Predictor::stop() {
    active_ = false;
    lookup_.abandon();
    Q_EMIT changed();
}

void Predictor::skipFrom(std::size_t step) {
    lookup_.start([this, run = session_.run(), step](Progress& progress) {
        return [this, found = nextStepToAskAt(*run, step, progress)] {
            answered_.reset();
            playback_.seek(found);
        };
    });
}

void Predictor::followStep() {
    if (!active_ || (answered_ && playback_.step() == askedAt_ + 1))
        return;
    lookup_.start([this, run = session_.run(), step = playback_.step()](Progress&) {
        return [this, step, question = questionAfter(*run, step)] {
            askedAt_ = step;
            answered_.reset();
            question_ = question;
            if (question_)
                playback_.pause();
            Q_EMIT changed();
        };
    });
}

void Predictor::answer(qsizetype choice) {
    if (lookup_.busy())
        return; // The question on the card is about to be replaced.
    answered_ = choice;
    if (choice >= 0 && scored_.insert(askedAt_).second && choice == question_->answer)
        ++right_;
    playback_.stepForward();
    Q_EMIT changed();
}

void Predictor::next() {
    if (question_ && !answered_)
        answer(-1);
    else
        skipFrom(playback_.step());
}

Card::Content Predictor::content() {
    const StepIndex last = session_.run()->timeline().last();
    const bool over = playback_.step() == last;
    Card::Content content{.heading =
                              fill(Tr::tr("Predict the next step  ·  score %1 of %2"), right_, scored_.size())};
    if (question_)
        content.ask(*question_, answered_, [this](qsizetype choice) { answer(choice); });
    else
        content.text =
            over ? Tr::tr("That was the last step.") : Tr::tr("There is nothing to predict at this step.");
    const bool asking = question_ && !answered_;
    content.buttons.push_back({Tr::tr("Leave"), [this] { stop(); }});
    if (over) {
        content.buttons.push_back({Tr::tr("Start again"), [this] { start(); }, true});
        return content;
    }
    content.buttons.push_back({Tr::tr("Next stage"), [this] {
                                   skipFrom(session_.run()->timeline().nextStageEnd(playback_.step()));
                               }});
    content.buttons.push_back({asking ? Tr::tr("Tell me") : Tr::tr("Next"), [this] { next(); }, !asking});
    return content;
}

} // namespace shufflescope
