#include "engine/recording/recorded_parts.h"
#include "engine/recording/stage_needs.h"

namespace shufflescope::recording {
namespace {

constexpr const char* combinedPart = "stages.combined";

bool sameFields(const std::vector<Field>& a, const std::vector<Field>& b) {
    return std::ranges::equal(a, b, [](const Field& one, const Field& other) {
        return one.name == other.name && one.type == other.type;
    });
}

std::shared_ptr<const Buffer<Position>> startsOf(const RangeList& ranges) {
    auto starts = std::make_shared<Buffer<Position>>(ranges.size() + 1);
    for (std::size_t i = 0; i <= ranges.size(); ++i)
        (*starts)[i] = Position(ranges.startOf(i));
    return starts;
}

/// `given` are the records of the stage before, and `reducerOf` is theirs.
CombinedRecords decodePass(Decoder& decoder, const format::Combined& stored, const StageView& before,
                           const StageView& stage, const Records& given, const Buffer<PartitionId>& reducerOf) {
    const auto records = std::make_shared<Records>();
    records->size = stage.size();
    records->key = decodeFields(decoder, stored.key(), stage.size(), combinedPart);
    records->value = decodeFields(decoder, stored.value(), stage.size(), combinedPart);
    require(!given.key.empty() && sameFields(records->key, given.key) &&
                sameFields(records->value, given.value),
            combinedPart);
    const RangeList inputs = decoder.ranges(stored.input_ends(), combinedPart);
    const RangeList outputs = decoder.ranges(stored.output_ends(), combinedPart);
    require(inputs.size() == outputs.size() && inputs.total() == before.size() &&
                outputs.total() == stage.size(),
            combinedPart);

    records->rows = Buffer<RowId>(stage.size());
    const auto reducers = std::make_shared<Buffer<PartitionId>>(reducerOf.empty() ? 0 : stage.size());
    for (std::size_t call = 0; call < inputs.size(); ++call) {
        require(!inputs[call].empty(), combinedPart);
        const RecordId parent(before.recordAt(inputs[call].begin) - before.order->records().begin);
        for (std::size_t record = outputs[call].begin; record < outputs[call].end; ++record) {
            records->rows[record] = given.rowOf(parent);
            if (!reducerOf.empty())
                (*reducers)[record] = reducerOf[parent];
        }
    }
    return {stage.kind, records, reducers, startsOf(inputs), startsOf(outputs)};
}

} // namespace

void decodeCombined(Decoder& decoder, const format::Recording& root, Run::Parts& parts) {
    RecordsPtr given = parts.records;
    std::shared_ptr<const Buffer<PartitionId>> reducerOf = parts.reducerOf;
    for (std::size_t i = 0; i < parts.stages.size(); ++i) {
        const format::Combined* stored = root.stages()->Get(static_cast<flatbuffers::uoffset_t>(i))->combined();
        require(makesRecords(parts.stages[i]) == (stored != nullptr), combinedPart);
        if (!stored)
            continue;
        require(i > 0 && parts.stages[i - 1].kind != Stage::Input, "stages");
        const CombinedRecords& pass = parts.combined.emplace_back(
            decodePass(decoder, *stored, parts.stages[i - 1], parts.stages[i], *given, *reducerOf));
        given = pass.records;
        reducerOf = pass.reducerOf;
    }
}

} // namespace shufflescope::recording
