#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/recording/recorded_parts.h"
#include "engine/recording/stage_needs.h"
#include "engine/run/kinds/stage_traits.h"

#include <map>
#include <set>

namespace shufflescope::recording {
namespace {

static_assert(static_cast<int>(format::Completion::MAX) == static_cast<int>(Completion::Done));
static_assert(static_cast<int>(format::LaneKind::MAX) == static_cast<int>(LaneKind::Reducer));
static_assert(static_cast<int>(format::PartitionMethod::MAX) == static_cast<int>(PartitionMethod::Range));

class RecordedDecisions final : public Decisions {
public:
    explicit RecordedDecisions(std::shared_ptr<const Bytes> file) : file_(std::move(file)) {}

    void add(Decoder& decoder, Stage stage, const format::Decisions& stored) {
        constexpr const char* part = "stages.decisions";
        const NumberList<std::int32_t> results = decoder.numbers(stored.results());
        const Answers answers{{stored.first(), stored.first() + results.size()},
                              results,
                              decoder.numbers(stored.returned(), results.size(), part),
                              decoder.numbers(stored.lines(), results.size(), part),
                              decoder.texts(stored.workings(), mostSentenceBytes, part)};
        require(answers.workings.size() == results.size(), part);
        stages_[stage] = answers;
    }

    Range known(Stage stage) const { return stages_.contains(stage) ? stages_.at(stage).indices : Range(); }

    Decision at(Stage stage, std::size_t index) const override {
        if (!known(stage).contains(index))
            return {};
        const Answers& answers = stages_.at(stage);
        const std::size_t entry = index - answers.indices.begin;
        Decision decision{.line = answers.lines[entry], .working = sentenceOf(answers.workings[entry])};
        if (answers.returned[entry] != 0)
            decision.result = answers.results[entry];
        return decision;
    }

private:
    struct Answers {
        Range indices;
        NumberList<std::int32_t> results;
        NumberList<std::uint8_t> returned;
        NumberList<std::uint32_t> lines;
        TextList workings;
    };

    std::shared_ptr<const Bytes> file_;
    std::map<Stage, Answers> stages_;
};

OrderPtr decodeOrder(Decoder& decoder, const format::Order& stored) {
    const Range records{stored.first(), std::size_t{stored.first()} + stored.count()};

    if (flatbuffers::VectorLength(stored.indices()) == 0)
        return std::make_shared<Order>(records);
    const NumberList<std::uint32_t> indices =
        decoder.numbers(stored.indices(), records.size(), "orders.indices");
    auto permutation = std::make_shared<Buffer<RecordId>>(records.size());
    std::vector<bool> seen(records.size());
    for (std::size_t position = 0; position < records.size(); ++position) {
        const std::size_t index = indices[position];
        require(index < records.size() && !seen[index], "orders.indices");
        seen[index] = true;
        (*permutation)[position] = RecordId(index);
    }
    return std::make_shared<Order>(records, Order::Permutation(std::move(permutation)));
}

Rule decodeRule(Decoder& decoder, const format::Rule* stored, const Records& records) {
    constexpr const char* part = "stages.rule";
    require(stored != nullptr, part);
    Rule rule{.text = decoder.sentence(stored->text(), part),
              .isSortRule = stored->is_sort_rule(),
              .keepsRows = stored->keeps_rows()};
    const auto kind = enumOf<format::RuleKind>(stored->kind(), part);
    const Names fields = decoder.names(stored->fields(), part);
    std::set<std::string_view> known;
    for (const Field& field : records.key)
        known.insert(field.name);
    if (kind == format::RuleKind::Code) {
        rule.how = Rule::Code();
    } else if (kind == format::RuleKind::ByFields) {
        const NumberList<std::uint8_t> descending = decoder.numbers(stored->descending(), fields.size(), part);
        std::vector<SortField>& by = rule.how.emplace<Rule::ByFields>().by;
        for (std::size_t i = 0; i < fields.size(); ++i)
            by.push_back({fields[i], descending[i] != 0});
    } else if (kind == format::RuleKind::Partitioner) {
        rule.how = Rule::Partitioner{enumOf<PartitionMethod>(stored->method(), part), fields,
                                     decoder.sentences(stored->splits(), limits::reducers, part)};
        for (const Field& field : records.value)
            known.insert(field.name);
    }
    // A run that failed before its mapper has no fields, and no record to look them up in.
    for (const std::string& name : fields)
        require(records.key.empty() || known.contains(name), "stages.rule.fields");
    return rule;
}

Stage decodeKind(Decoder& decoder, const format::Stage& stored) {
    const std::string id = decoder.name(stored.id(), "stages.id");
    if (const std::optional<Stage> kind = stageWithId(id))
        return *kind;
    throw Error(
        fill(Tr::tr("The recording has a stage \"%1\", which needs a newer Shufflescope."), excerpt(id)));
}

std::vector<std::size_t> decodeLanes(Decoder& decoder, const format::Stage& stored) {
    const RangeList lanes = decoder.ranges(stored.lane_ends(), "stages.lane_ends");
    Decoder::checkCount(lanes.size(), mostItems, "stages.lane_ends");
    require(lanes.size() > 0, "stages.lane_ends");
    std::vector<std::size_t> starts;
    for (std::size_t lane = 0; lane <= lanes.size(); ++lane)
        starts.push_back(lanes.startOf(lane));
    return starts;
}

/// Stages are done up to the one that failed, and none is reached after that.
void checkFollows(const StageView& before, const StageView& stage) {
    require(before.kind < stage.kind, "stages.id");
    require(before.done() || !stage.reached(), "stages.completion");
    require(before.laneKind != stage.laneKind || before.lanes() == stage.lanes(), "stages.lane_ends");
}

/// `held` is the ids of the records that the stage is given. Returns those that it passes on.
Range checkHolds(const StageView& stage, Range held) {
    const Range own = stage.order->records();
    if (!makesRecords(stage)) {
        require(own.end <= held.end && (own.empty() || own.begin == held.begin), "orders.count");
        return held;
    }
    require(own.begin == held.end && stage.order->isIdentity(), "orders.first");
    checkItems(own.end);
    return own;
}

} // namespace

void decodeStages(Decoder& decoder, const format::Recording& root, Run::Parts& parts) {
    constexpr std::size_t mostStages = 32; // More than there are, so that a newer kind is refused by its name.
    const std::vector<const format::Order*> storedOrders = decoder.tables(root.orders(), mostStages, "orders");
    std::vector<OrderPtr> orders(storedOrders.size());
    std::ranges::transform(storedOrders, orders.begin(),
                           [&](const format::Order* order) { return decodeOrder(decoder, *order); });
    const auto decisions = std::make_shared<RecordedDecisions>(decoder.file());
    Range held{0, parts.records->size};
    for (const format::Stage* stored : decoder.tables(root.stages(), mostStages, "stages")) {
        require(stored->order() < orders.size(), "stages.order");
        StageView stage{decodeKind(decoder, *stored),
                        enumOf<Completion>(stored->completion(), "stages.completion"),
                        decodeRule(decoder, stored->rule(), *parts.records),
                        enumOf<LaneKind>(stored->lane_kind(), "stages.lane_kind"),
                        decodeLanes(decoder, *stored),
                        orders[stored->order()]};
        require(stage.order->size() == (stage.kind == Stage::Input ? 0 : stage.size()), "stages.order");
        require(stage.reached() || stage.size() == 0, "stages.lane_ends");
        require(stage.laneKind != LaneKind::Reducer || stage.lanes() == parts.reducers, "stages.lane_ends");
        held = checkHolds(stage, held);
        if (!parts.stages.empty())
            checkFollows(parts.stages.back(), stage);
        if (stored->decisions())
            decisions->add(decoder, stage.kind, *stored->decisions());
        require(decisions->known(stage.kind) == decisionsToKeep(stage, parts.reducers), "stages.decisions");
        parts.stages.push_back(std::move(stage));
    }
    parts.decisions = decisions;
}

} // namespace shufflescope::recording
