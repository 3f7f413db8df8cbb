#include "engine/base/parallel.h"
#include "engine/recording/encoder.h"
#include "engine/recording/recording.h"
#include "engine/recording/stage_needs.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/runs.h"

#include <QFileInfo>

namespace shufflescope::recording {
namespace {

constexpr std::size_t batch = 1024;

std::uint32_t narrow(std::size_t number) {
    return static_cast<std::uint32_t>(number);
}

/// Runs `make` for each index on all cores, and gives the results to `take` in order.
template <class Make, class Take>
void makeInOrder(Range indices, Progress& progress, Make make, Take take) {
    std::vector<decltype(make(indices.begin))> made;
    for (std::size_t begin = indices.begin; begin < indices.end; begin += made.size()) {
        made.resize(std::min(batch, indices.end - begin));
        Progress unwatched;
        forBlocks(made.size(), batch / 16, unwatched, [&](Range block) {
            for (std::size_t i = block.begin; i < block.end && !progress.cancelled(); ++i)
                made[i] = make(begin + i);
        });
        progress.throwIfCancelled();
        progress.report(begin - indices.begin, indices.size());
        std::ranges::for_each(made, take);
    }
}

class Writer {
public:
    Writer(const Run& run, Progress& progress) : run_(run), encoder_(progress), builder_(encoder_.builder()) {}

    std::shared_ptr<const Bytes> write(const Report& report) {
        const StageView& partition = run_.stage(Stage::Partition);
        const auto input = run_.stage(Stage::Input).reached() ? writeInput() : 0;
        const auto records = run_.stage(Stage::Map).reached() ? writeRecords() : 0;
        const auto stages = tables(run_.stages(), &Writer::writeStage);
        const auto orders = tables(orders_, &Writer::writeOrder);
        const auto reducerOf = encoder_.numbers<std::uint16_t>(
            run_.reducers() > 1 ? partition.size() : 0,
            [&](std::size_t record) { return run_.reducerOf(RecordId(record)); });
        const auto callEnds = encoder_.numbers<std::uint32_t>(
            run_.calls().count(), [&](std::size_t call) { return run_.calls().starts[call + 1]; });
        const auto output = hasOutput(run_) ? writeOutput() : 0;
        const auto failure = run_.failure() ? writeFailure(*run_.failure()) : 0;
        const auto findings = tables(report.findings, &Writer::writeFinding);
        format::FinishRecordingBuffer(
            builder_, format::CreateRecording(builder_, version, encoder_.sentence(run_.title()), input,
                                              records, orders, stages, narrow(run_.reducers()), reducerOf,
                                              callEnds, output, encoder_.text(run_.outputSeparator()), failure,
                                              findings, texts(report.passed), narrow(run_.spillSize())));
        checkBytes(builder_.GetSize());
        auto bytes = std::make_shared<Bytes>(builder_.GetSize());
        std::memcpy(bytes->data(), builder_.GetBufferPointer(), bytes->size());
        return bytes;
    }

private:
    struct FieldWriter {
        std::string name;
        bool hasValues;
        TextsWriter typed;
        ValuesWriter values;
        std::vector<std::int32_t> starts;
    };

    template <class List, class Table, class Item>
    Offset<flatbuffers::Vector<Offset<Table>>> tables(const List& list,
                                                      Offset<Table> (Writer::*write)(const Item&)) {
        std::vector<Offset<Table>> written;
        written.reserve(std::size(list));
        for (const Item& item : list)
            written.push_back((this->*write)(item));
        return builder_.CreateVector(written);
    }

    template <class List>
    Offset<format::Texts> texts(const List& list) {
        TextsWriter writer(encoder_);
        for (const auto& text : list) {
            if constexpr (std::is_same_v<typename List::value_type, QString>)
                writer.add(text.toStdString());
            else
                writer.add(text);
        }
        return writer.finish();
    }

    /// Folders tell of the user and the machine, and a recording is made to be passed on.
    QString withoutFolders(QString text) const {
        for (std::size_t file = 0; file < run_.input().fileCount() && text.contains(u'/'); ++file)
            if (const QString path = run_.input().filePath(file); path.contains(u'/'))
                text.replace(path, QFileInfo(path).fileName());
        return text;
    }

    Offset<format::Input> writeInput() {
        const InputRows& input = run_.input();
        TextsWriter rows(encoder_);
        for (std::size_t row = 0; row < input.count(); ++row)
            rows.add(input.text(RowId(row)));
        QStringList names;
        for (std::size_t file = 0; file < input.fileCount(); ++file)
            names += QFileInfo(input.filePath(file)).fileName();
        const auto fileEnds = encoder_.numbers<std::uint32_t>(input.fileCount(), [&](std::size_t file) {
            return firstWhere({0, input.count()},
                              [&](std::size_t row) { return input.fileOf(RowId(row)) > file; });
        });
        const auto lineNumbers = encoder_.numbers<std::uint32_t>(
            input.count(), [&](std::size_t row) { return input.lineNumber(RowId(row)); });
        const std::span<const RowId> bad = input.badRows();
        const auto badRows = encoder_.numbers<std::uint32_t>(bad.size(), [&](std::size_t i) { return bad[i]; });
        TextsWriter causes(encoder_);
        makeInOrder(
            {0, bad.size()}, encoder_.progress(), [&](std::size_t i) { return input.whyBad(bad[i]); },
            [&](const QString& cause) { causes.add(withoutFolders(cause).toStdString()); });
        const auto fields = tables(parsedFields(), &Writer::writeParsedField);
        const LineCounts other = input.otherLines();
        return format::CreateInput(builder_, texts(names), fileEnds, rows.finish(), lineNumbers, fields,
                                   badRows, causes.finish(), input.skipsBadRows(), input.digest(),
                                   input.lineCount(), other.skipped, other.title, other.header, other.footer,
                                   other.blank, other.continued);
    }

    std::vector<FieldWriter> parsedFields() {
        const InputRows& input = run_.input();
        std::size_t firstGood = 0;
        while (firstGood < input.count() && input.isBad(RowId(firstGood)))
            ++firstGood;
        std::vector<FieldWriter> fields;
        if (firstGood < input.count())
            for (const ParsedCell& cell : input.cells(RowId(firstGood)))
                fields.push_back(
                    {cell.field, cell.value.has_value(), TextsWriter(encoder_), ValuesWriter(encoder_)});
        checkBytes(fields.size() * input.count() * 2 * sizeof(std::uint32_t)); // Before the work of parsing.
        const auto parse = [&](std::size_t row) {
            std::vector<ParsedCell> cells;
            if (!input.isBad(RowId(row)))
                cells = input.cells(RowId(row));
            cells.resize(fields.size());
            return cells;
        };
        makeInOrder({0, input.count()}, encoder_.progress(), parse, [&](const std::vector<ParsedCell>& cells) {
            for (std::size_t i = 0; i < fields.size(); ++i) {
                fields[i].typed.add(cells[i].typed);
                fields[i].starts.push_back(cells[i].bytes ? static_cast<std::int32_t>(cells[i].bytes->begin)
                                                          : -1);
                if (fields[i].hasValues)
                    fields[i].values.add(cells[i].value.value_or(Value()));
            }
        });
        return fields;
    }

    Offset<format::ParsedField> writeParsedField(const FieldWriter& field) {
        return format::CreateParsedField(builder_, encoder_.text(field.name), field.typed.finish(),
                                         encoder_.numbers(field.starts),
                                         field.hasValues ? field.values.finish() : 0);
    }

    Offset<flatbuffers::Vector<Offset<format::Field>>> writeFields(const std::vector<Field>& fields,
                                                                   std::size_t size) {
        std::vector<Offset<format::Field>> written(fields.size());
        std::ranges::transform(fields, written.begin(),
                               [&](const Field& field) { return writeField(field, size); });
        return builder_.CreateVector(written);
    }

    Offset<format::Field> writeField(const Field& field, std::size_t size) {
        encoder_.progress().throwIfCancelled();
        ValuesWriter values(encoder_);
        for (std::size_t record = 0; record < size; ++record)
            values.add(field.column->at(record));
        return format::CreateField(builder_, encoder_.text(field.name), static_cast<format::Type>(field.type),
                                   values.finish());
    }

    Offset<format::Records> writeRecords() {
        const Records& records = run_.records();
        const auto key = writeFields(records.key, records.size);
        const auto value = writeFields(records.value, records.size);
        const auto rows = encoder_.numbers<std::uint32_t>(
            records.size, [&](std::size_t record) { return records.rowOf(RecordId(record)); });
        return format::CreateRecords(builder_, key, value, rows, narrow(records.rowsMapped));
    }

    Offset<format::Combined> writeCombined(const CombinedRecords& combined) {
        const auto key = writeFields(combined.records->key, combined.records->size);
        const auto value = writeFields(combined.records->value, combined.records->size);
        const auto inputEnds = encoder_.numbers<std::uint32_t>(
            combined.calls(), [&](std::size_t call) { return combined.inputOf(call).end; });
        const auto outputEnds = encoder_.numbers<std::uint32_t>(
            combined.calls(), [&](std::size_t call) { return combined.outputOf(call).end; });
        return format::CreateCombined(builder_, key, value, inputEnds, outputEnds);
    }

    Offset<format::Order> writeOrder(const OrderPtr& order) {
        const std::span<const RecordId> indices =
            order->isIdentity() ? std::span<const RecordId>() : order->indices();
        return format::CreateOrder(
            builder_, narrow(order->records().begin), narrow(order->size()),
            encoder_.numbers<std::uint32_t>(indices.size(), [&](std::size_t i) { return indices[i]; }));
    }

    Offset<format::Rule> writeRule(const Rule& rule) {
        format::RuleKind kind = rule.isCode() ? format::RuleKind::Code : format::RuleKind::Plain;
        Rule::Partitioner form;
        std::vector<std::uint8_t> descending;
        if (rule.partitioner()) {
            kind = format::RuleKind::Partitioner;
            form = *rule.partitioner();
        } else if (rule.byFields()) {
            kind = format::RuleKind::ByFields;
            form.by = namesOf(rule.byFields()->by);
            for (const SortField& field : rule.byFields()->by)
                descending.push_back(field.descending ? 1 : 0);
        }
        return format::CreateRule(builder_, encoder_.sentence(rule.text), kind, texts(form.by),
                                  encoder_.numbers(descending),
                                  static_cast<format::PartitionMethod>(form.method), texts(form.splits),
                                  rule.isSortRule, rule.keepsRows);
    }

    Offset<format::Decisions> writeDecisions(const StageView& stage) {
        const Range indices = decisionsToKeep(stage, run_.reducers());
        if (indices.empty())
            return 0;
        std::vector<std::int32_t> results;
        std::vector<std::uint8_t> returned;
        std::vector<std::uint32_t> lines;
        TextsWriter workings(encoder_);
        const auto ask = [&](std::size_t index) {
            // The first key of a run is compared with none before it.
            const bool called =
                stage.kind == Stage::Partition || runAround(run_, stage.kind, index).begin != index;
            return called ? run_.decisions().at(stage.kind, index) : Decision();
        };
        makeInOrder(indices, encoder_.progress(), ask, [&](const Decision& decision) {
            results.push_back(decision.result.value_or(0));
            returned.push_back(decision.result ? 1 : 0);
            lines.push_back(narrow(decision.line));
            workings.add(decision.working.toStdString());
        });
        return format::CreateDecisions(builder_, narrow(indices.begin), encoder_.numbers(results),
                                       encoder_.numbers(returned), encoder_.numbers(lines), workings.finish());
    }

    Offset<format::Stage> writeStage(const StageView& stage) {
        const auto order = static_cast<std::size_t>(std::ranges::find(orders_, stage.order) - orders_.begin());
        if (order == orders_.size())
            orders_.push_back(stage.order);
        const auto laneEnds = encoder_.numbers<std::uint32_t>(
            stage.lanes(), [&](std::size_t lane) { return stage.lane(lane).end; });
        const CombinedRecords* combined = run_.combinedIn(stage.kind);
        return format::CreateStage(builder_, encoder_.text(traitsOf(stage.kind).id()),
                                   static_cast<format::Completion>(stage.completion), writeRule(stage.rule),
                                   static_cast<format::LaneKind>(stage.laneKind), laneEnds, narrow(order),
                                   writeDecisions(stage), combined ? writeCombined(*combined) : 0);
    }

    std::size_t stepsOfCall(std::size_t call) const {
        return run_.output().stepsBefore(CallId(call + 1)) - run_.output().stepsBefore(CallId(call));
    }

    /// The step of its call at which each line is written.
    std::vector<std::uint32_t> lineSteps(std::size_t calls) const {
        const Reduction& output = run_.output();
        std::vector<std::uint32_t> steps(output.lineCount());
        for (std::size_t call = 0; call < calls; ++call) {
            const Range lines = output.linesOf(CallId(call));
            const std::size_t last = stepsOfCall(call);
            std::size_t step = 1;
            for (std::size_t line = 0; line < lines.size(); ++line) {
                while (step < last && output.linesAfter(CallId(call), step) <= line)
                    ++step;
                steps[lines.begin + line] = narrow(step);
            }
        }
        return steps;
    }

    Offset<format::Output> writeOutput() {
        const Reduction& output = run_.output();
        ValuesWriter cells(encoder_);
        TextsWriter shortTexts(encoder_);
        std::vector<std::uint32_t> lineEnds;
        std::vector<std::uint32_t> shortened;
        OutputLines full;
        OutputLines preview;
        for (std::size_t begin = 0; begin < output.lineCount(); begin += batch) {
            encoder_.progress().throwIfCancelled();
            const Range lines{begin, std::min(output.lineCount(), begin + batch)};
            output.fetch(lines, Detail::Full, full);
            output.fetch(lines, Detail::Preview, preview);
            for (const std::size_t end : full.ends)
                lineEnds.push_back(narrow(cells.size() + end));
            for (std::size_t i = 0; i < full.cells.size(); ++i) {
                if (full.cells[i].kind == Kind::Text && full.cells[i].text() != preview.cells[i].text()) {
                    shortened.push_back(narrow(cells.size()));
                    shortTexts.add(preview.cells[i].text());
                }
                cells.add(full.cells[i]);
            }
        }
        // A call that did not return takes no step.
        const std::size_t calls =
            firstWhere({0, run_.calls().count()}, [&](std::size_t call) { return stepsOfCall(call) == 0; });
        const auto valuesRead = encoder_.numbers<std::uint32_t>(
            calls, [&](std::size_t call) { return output.valuesRead(CallId(call)); });
        const auto callLines = encoder_.numbers<std::uint32_t>(
            calls, [&](std::size_t call) { return output.linesOf(CallId(call)).size(); });
        const auto cleanupLines = encoder_.numbers<std::uint32_t>(run_.parts(), [&](std::size_t index) {
            const PartitionId part(index);
            return (run_.reducers() == 0 ? output.partLines(part) : output.cleanupLines(part)).size();
        });
        return format::CreateOutput(builder_, valuesRead, callLines, cleanupLines,
                                    encoder_.numbers(lineSteps(calls)), encoder_.numbers(lineEnds),
                                    cells.finish(), texts(output.columnNames()), encoder_.numbers(shortened),
                                    shortTexts.finish());
    }

    Offset<format::Failure> writeFailure(const Failure& failure) {
        const Place& place = failure.error.place();
        const QString file = QFileInfo(place.file).fileName();
        QString cause = withoutFolders(failure.error.cause());
        if (place.file.contains(u'/'))
            cause.replace(place.file, file);
        return format::CreateFailure(builder_, encoder_.sentence(cause), encoder_.sentence(file),
                                     narrow(place.line), narrow(place.column), encoder_.text(place.jobKey),
                                     failure.row ? static_cast<std::int32_t>(*failure.row) : -1,
                                     failure.record ? static_cast<std::int32_t>(*failure.record) : -1);
    }

    Offset<format::Finding> writeFinding(const Finding& finding) {
        const auto said = [&](const QString& text) { return encoder_.sentence(withoutFolders(text)); };
        const auto records = encoder_.numbers<std::uint32_t>(finding.records.size(),
                                                             [&](std::size_t i) { return finding.records[i]; });
        return format::CreateFinding(builder_, encoder_.text(finding.id),
                                     static_cast<format::Severity>(finding.severity), said(finding.title),
                                     said(finding.message), said(finding.effect), records,
                                     finding.fix ? said(finding.fix->description) : 0,
                                     finding.demonstration ? said(finding.demonstration->description) : 0,
                                     finding.source ? said(QFileInfo(finding.source->file).fileName()) : 0,
                                     finding.source ? static_cast<std::uint32_t>(finding.source->line) : 0,
                                     finding.source ? said(finding.source->code) : 0);
    }

    const Run& run_;
    Encoder encoder_;
    flatbuffers::FlatBufferBuilder& builder_;
    std::vector<OrderPtr> orders_;
};

} // namespace
} // namespace shufflescope::recording

namespace shufflescope {

std::shared_ptr<const Bytes> encodeRecording(const Run& run, const Report& report, Progress& progress) {
    checkRecordable(run);
    progress.begin(Activity::Write);
    return recording::Writer(run, progress).write(report);
}

} // namespace shufflescope
