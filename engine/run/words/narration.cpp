#include "engine/run/words/narration.h"

#include "engine/run/words/run_text.h"

namespace shufflescope {

QString narrate(const Run& run, Step step) {
    return traitsOf(step.stage).narrate(run, step.index);
}

std::vector<Reason> whyHere(const Run& run, const Selection& selection) {
    if (!selection.record)
        return {{Stage::Map, parseReason(run, selection.row)}};
    std::vector<Reason> reasons;
    for (const StageView& stage : run.stages())
        if (const QString text = traitsOf(stage.kind).why(run, *selection.record); !text.isEmpty())
            reasons.push_back({stage.kind, text});
    return reasons;
}

std::optional<Question> questionBefore(const Run& run, Step step) {
    Question question = traitsOf(step.stage).ask(run, step.index);
    if (question.choices.size() < 2)
        return std::nullopt;
    question.reason = narrate(run, step);
    return question;
}

} // namespace shufflescope
