#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/recording/recorded_parts.h"
#include "engine/recording/recording.h"
#include "engine/recording/stage_needs.h"

namespace shufflescope::recording {
namespace {

const format::Recording& verifiedRoot(const Bytes& file) {
    checkBytes(file.size());
    const auto* data = reinterpret_cast<const std::uint8_t*>(file.data());
    constexpr std::size_t smallest = 16;
    if (file.size() < smallest || !format::RecordingBufferHasIdentifier(data))
        throw Error(Tr::tr("This is not a Shufflescope recording."));
    // The version comes first, as a newer file need not pass for one of ours.
    if (flatbuffers::Verifier(data, file.size()).VerifyBuffer<format::Header>(nullptr)) {
        const std::uint32_t found = flatbuffers::GetRoot<format::Header>(data)->version();
        if (found > version)
            throw Error(fill(Tr::tr("This recording is of version %1, and needs a newer Shufflescope. This one "
                                    "reads version %2."),
                             found, version));
    }
    flatbuffers::Verifier verifier(data, file.size());
    if (!format::VerifyRecordingBuffer(verifier))
        throw Error(Tr::tr("The recording is damaged, or only a part of it was copied."));
    require(format::GetRecording(data)->version() == version, "version");
    return *format::GetRecording(data);
}

Failure decodeFailure(Decoder& decoder, const format::Failure& stored, const Run::Parts& parts) {
    const Place place{decoder.sentence(stored.file(), "failure.file"), stored.line(), stored.column(),
                      decoder.sentence(stored.setting(), "failure.setting").toStdString()};
    require(!place.file.contains(u'/'), "failure.file");
    Failure failure{Error(decoder.sentence(stored.cause(), "failure.cause"), place)};
    if (stored.row() >= 0) {
        failure.row = RowId(static_cast<std::size_t>(stored.row()));
        require(*failure.row < parts.input->count(), "failure.row");
    }
    if (stored.record() >= 0) {
        failure.record = RecordId(static_cast<std::size_t>(stored.record()));
        std::size_t records = parts.records->size;
        for (const CombinedRecords& combined : parts.combined)
            records += combined.records->size;
        require(*failure.record < records && failure.row, "failure.record");
    }
    return failure;
}

std::shared_ptr<const Buffer<PartitionId>> decodeReducerOf(Decoder& decoder, const format::Recording& root,
                                                           const Run::Parts& parts, std::size_t partitioned) {
    const bool several = parts.reducers > 1;
    const auto stored = decoder.numbers(root.reducer_of(), several ? partitioned : 0, "reducer_of");
    auto reducerOf = std::make_shared<Buffer<PartitionId>>(several ? parts.records->size : 0);
    for (std::size_t record = 0; record < stored.size(); ++record) {
        require(stored[record] < parts.reducers, "reducer_of");
        (*reducerOf)[record] = PartitionId(stored[record]);
    }
    return reducerOf;
}

/// No call is empty, and none reaches over two lanes.
std::shared_ptr<Groups> decodeCalls(Decoder& decoder, const format::Recording& root, const StageView& grouped) {
    const RangeList stored = decoder.ranges(root.call_ends(), "call_ends");
    require(stored.total() == grouped.size(), "call_ends");
    auto calls = std::make_shared<Groups>(Groups{.starts = Buffer<Position>(stored.size() + 1)});
    for (std::size_t call = 0; call < stored.size(); ++call) {
        require(!stored[call].empty(), "call_ends");
        calls->starts[call + 1] = Position(stored[call].end);
    }
    for (const std::size_t start : grouped.laneStarts) {
        const std::size_t call =
            firstWhere({0, stored.size()}, [&](std::size_t each) { return stored.startOf(each) >= start; });
        require(stored.startOf(call) == start, "call_ends");
        calls->laneStarts.push_back(call);
    }
    return calls;
}

const StageView& stageAmong(const Run::Parts& parts, Stage kind) {
    const auto found = std::ranges::find(parts.stages, kind, &StageView::kind);
    require(found != parts.stages.end(), "stages");
    return *found;
}

std::optional<Failure> failureIn(const Run::Parts& parts, Stage kind) {
    return stageAmong(parts, kind).completion == Completion::Failed ? parts.failure : std::nullopt;
}

void decodeReducing(Decoder& decoder, const format::Recording& root, Run::Parts& parts) {
    const std::shared_ptr<Groups> calls = decodeCalls(decoder, root, stageAmong(parts, Stage::Group));
    calls->failure = failureIn(parts, Stage::Group);
    parts.calls = calls;
    if (root.output()) {
        const auto output =
            decodeOutput(decoder, *root.output(), *calls, stageAmong(parts, Stage::Reduce).completion);
        output->failure = failureIn(parts, Stage::Reduce);
        parts.output = output;
    }
}

/// With no reducers there are no calls, and each record is a line of its map task's part.
ReductionPtr decodeMapOutput(Decoder& decoder, const format::Output& stored, const StageView& map) {
    const Groups noCalls{Buffer<Position>(1), std::vector<std::size_t>(map.lanes() + 1)};
    ReductionPtr output = decodeOutput(decoder, stored, noCalls, Completion::Done);
    for (std::size_t task = 0; task < map.lanes(); ++task)
        require(output->partLines(PartitionId(task)) == map.lane(task), "output.cleanup_lines");
    return output;
}

Run decodeRun(Decoder& decoder, const format::Recording& root) {
    Run::Parts parts{.title = decoder.sentence(root.title(), "title"),
                     .spillSize = root.spill_size(),
                     .reducers = root.reducers(),
                     .outputSeparator = decoder.name(root.output_separator(), "output_separator")};
    require(parts.reducers <= std::size_t{limits::reducers}, "reducers");
    parts.input = root.input() ? decodeInput(decoder, *root.input()) : std::make_shared<InputRows>();
    const std::shared_ptr<Records> records =
        root.records() ? decodeRecords(decoder, *root.records(), *parts.input) : std::make_shared<Records>();
    parts.records = records;
    decodeStages(decoder, root, parts);
    parts.reducerOf = decodeReducerOf(decoder, root, parts, stageAmong(parts, Stage::Partition).size());
    decodeCombined(decoder, root, parts);
    if (root.failure())
        parts.failure = decodeFailure(decoder, *root.failure(), parts);

    records->failure = failureIn(parts, Stage::Map);
    if (parts.reducers > 0)
        decodeReducing(decoder, root, parts);
    else if (root.output())
        parts.output = decodeMapOutput(decoder, *root.output(), stageAmong(parts, Stage::Map));
    Run run(std::move(parts));
    require(hasOutput(run) == (root.output() != nullptr), "output");
    checkStages(run, decoder.progress());
    return run;
}

Finding decodeFinding(Decoder& decoder, const format::Finding& stored, std::size_t recordCount) {
    static_assert(static_cast<int>(format::Severity::MAX) == static_cast<int>(Severity::Error));
    constexpr const char* part = "findings";
    Finding finding;
    finding.id = decoder.sentence(stored.id(), part).toStdString();
    finding.severity = enumOf<Severity>(stored.severity(), part);
    finding.title = decoder.sentence(stored.title(), part);
    finding.message = decoder.sentence(stored.message(), part);
    finding.effect = decoder.sentence(stored.effect(), part);
    const NumberList<std::uint32_t> records = decoder.numbers(stored.records());
    Decoder::checkCount(records.size(), mostFindings, "findings.records");
    for (std::size_t i = 0; i < records.size(); ++i) {
        require(records[i] < recordCount, "findings.records");
        finding.records.emplace_back(records[i]);
    }
    if (stored.fix())
        finding.fix = Remedy{decoder.sentence(stored.fix(), part)};
    if (stored.demonstration())
        finding.demonstration = Remedy{decoder.sentence(stored.demonstration(), part)};
    if (stored.source_file())
        finding.source = SourceLine{decoder.sentence(stored.source_file(), part), stored.source_line(),
                                    decoder.sentence(stored.source_code(), part)};
    return finding;
}

Report decodeReport(Decoder& decoder, const format::Recording& root, std::size_t recordCount) {
    Report report;
    for (const format::Finding* finding : decoder.tables(root.findings(), mostFindings, "findings"))
        report.findings.push_back(decodeFinding(decoder, *finding, recordCount));
    for (const QString& sentence : decoder.sentences(root.passed(), mostFindings, "passed"))
        report.passed.push_back(sentence);
    return report;
}

} // namespace
} // namespace shufflescope::recording

namespace shufflescope {

Recording decodeRecording(std::shared_ptr<const Bytes> bytes, Progress& progress) {
    const format::Recording& root = recording::verifiedRoot(*bytes);
    recording::Decoder decoder(std::move(bytes), progress);
    const Run run = recording::decodeRun(decoder, root);
    return {run, recording::decodeReport(decoder, root, run.recordCount())};
}

} // namespace shufflescope
