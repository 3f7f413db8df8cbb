#include "engine/teach/question.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"
#include "engine/stages/key_comparator.h"
#include "engine/trace/narration.h"
#include "engine/trace/reasons.h"

#include <algorithm>
#include <random>

namespace shufflescope {
namespace {

constexpr qsizetype mostChoices = 4;
/// How far to look for a wrong answer that is worth offering.
constexpr std::size_t nearby = 12;

/// The right answer is the first of `choices`. A step always shuffles them the same way.
Question shuffled(const QString& prompt, QStringList choices, std::size_t seed) {
    choices.removeDuplicates();
    Question question{prompt, choices.mid(0, mostChoices)};
    std::shuffle(question.choices.begin(), question.choices.end(), std::mt19937_64(seed));
    question.answer = question.choices.indexOf(choices.front());
    return question;
}

Question askReducer(const Trace& trace, RecordId record) {
    const std::size_t reducers = trace.partitions->reducers();
    const std::size_t right = trace.partitions->of(record);
    const std::size_t count = std::min<std::size_t>(reducers, mostChoices);
    const std::size_t first = std::min(right - std::min(right, record % count), reducers - count);
    Question question{fill(Tr::tr("Which reducer gets %1?"), keyText(*trace.records, record)),
                      {},
                      static_cast<qsizetype>(right - first)};
    for (std::size_t reducer = first; reducer < first + count; ++reducer)
        question.choices += fill(Tr::tr("reducer %1"), reducer);
    return question;
}

Question askNextKey(const Trace& trace, Position position) {
    const PartitionId reducer = trace.partitions->laneAt(position);
    const Range lane = trace.partitions->lane(reducer);
    KeyComparator compare = KeyComparator::sorting(*trace.records, trace.job);
    const RecordId right = trace.recordAt(position);
    QStringList keys{keyText(*trace.records, right)};
    for (std::size_t later = position + 1; later < std::min(lane.end, position + nearby); ++later) {
        const RecordId other = trace.recordAt(Position(later));
        // Hadoop may put a key that ties first, so it is no wrong answer.
        if (compare(right, other) == 0 && keyText(*trace.records, other) != keys.front())
            return {};
        keys += keyText(*trace.records, other);
    }
    return shuffled(fill(position == lane.begin ? Tr::tr("Which key sorts first in reducer %1?")
                                                : Tr::tr("Which key sorts next in reducer %1?"),
                         std::size_t{reducer}),
                    keys, position);
}

Question askBoundary(const Trace& trace, Position position) {
    if (position == trace.partitions->lane(trace.partitions->laneAt(position)).begin)
        return {};
    return {fill(Tr::tr("%1 follows %2. Does it open a new reduce call?"),
                 keyText(*trace.records, trace.recordAt(position)),
                 keyText(*trace.records, trace.recordAt(Position(position - 1)))),
            {Tr::tr("a new call"), Tr::tr("the same call")},
            trace.groups->starts[trace.groups->callAt(position)] == position ? 0 : 1};
}

Question askOutput(const Trace& trace, CallStep step) {
    const Reduction& reduction = *trace.reduction;
    const std::size_t first = reduction.linesOf(step.call).begin;
    const std::size_t line = first + (step.taken > 1 ? reduction.linesAfter(step.call, step.taken - 1) : 0);
    if (line == first + reduction.linesAfter(step.call, step.taken))
        return {};
    QStringList lines = outputText(trace, {line, line + 1});
    // The tempting wrong answers are the group's other records, written in the same way.
    const Range group = trace.groups->positions(step.call);
    if (!trace.job.reduce.isJava() && trace.job.reduce.form().columns.empty()) {
        for (std::size_t position = group.begin; position < std::min(group.end, group.begin + nearby);
             ++position) {
            std::vector<Value> values;
            for (const ReduceColumn& column : reduceColumns(trace.job))
                values.push_back(
                    trace.records->field(column.field).column->at(trace.recordAt(Position(position))));
            lines += lineText(trace.job, values);
        }
    }
    lines += outputText(trace, {line, std::min(reduction.lineCount(), line + nearby)});
    lines += outputText(trace, {line - std::min(line, nearby), line});
    return shuffled(fill(Tr::tr("What does the call that starts with %1 write next?"),
                         keyText(*trace.records, trace.recordAt(Position(group.begin)))),
                    lines, line);
}

} // namespace

std::optional<Question> questionBefore(const Trace& trace, Step step) {
    Question question;
    try {
        if (step.stage == Stage::Partition)
            question = askReducer(trace, RecordId(step.index));
        else if (step.stage == Stage::Sort)
            question = askNextKey(trace, Position(step.index));
        else if (step.stage == Stage::Group)
            question = askBoundary(trace, Position(step.index));
        else if (step.stage == Stage::Reduce)
            question = askOutput(trace, callStep(trace, step.index));
    } catch (const Error&) {
        return std::nullopt; // The comparator throws on a pair that the sort never met.
    }
    if (question.choices.size() < 2)
        return std::nullopt;
    question.reason = narrate(trace, step);
    return question;
}

} // namespace shufflescope
