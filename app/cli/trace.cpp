#include "app/cli/input_report.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/trace/narration.h"
#include "engine/trace/rules.h"

#include <QJsonDocument>

namespace shufflescope::cli {
namespace {

std::string stepJson(const Trace& trace, std::size_t number, Step step) {
    static const QStringList stageIds{"input", "map", "partition", "sort", "group", "reduce"};
    const std::optional<RecordId> record = recordOf(trace, step);
    const RowId row = record ? trace.records->rowOf(*record) : RowId(step.index);
    const QJsonObject object{{"step", static_cast<qint64>(number)},
                             {"stage", stageIds[static_cast<int>(step.stage)]},
                             {"line", static_cast<qint64>(trace.table->lineNumber(row))},
                             {"sentence", narrate(trace, step)}};
    return (number > 1 ? ",\n  " : "\n  ") + QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

int trace(const JobOptions& options, bool json) {
    TerminalProgress progress;
    const Trace trace = runOptions(options, progress);
    progress.hide();
    reportInput(options, trace);
    const Timeline timeline(trace);
    const auto describe = [&](Range steps, std::string& out) {
        for (std::size_t number = steps.begin; number < steps.end; ++number) {
            const Step step = timeline.at(StepIndex(number));
            out +=
                json ? stepJson(trace, number, step)
                     : fill("%1\t%2\t%3\n", number, stageName(step.stage), narrate(trace, step)).toStdString();
        }
    };
    print(json ? "{\"steps\": [" : "");
    streamBlocks({1, timeline.last() + 1}, 1024, progress, describe, print);
    if (json)
        print("\n], \"not_records\": " +
              QJsonDocument(notRecordsJson(trace)).toJson(QJsonDocument::Compact).toStdString() + "}\n");
    trace.throwIfFailed();
    return 0;
}

} // namespace shufflescope::cli
