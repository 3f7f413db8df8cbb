#include "engine/run/words/run_text.h"

#include "engine/base/text.h"

#include <QFileInfo>

namespace shufflescope {

QString keyText(const Run& run, RecordId record) {
    const auto [columns, index] = run.fieldsOf(record);
    return keyText(columns, index);
}

QString valueText(const Run& run, RecordId record) {
    const auto [columns, index] = run.fieldsOf(record);
    return valueText(columns, index);
}

QString recordText(const Run& run, RecordId record) {
    const auto [columns, index] = run.fieldsOf(record);
    std::vector<Value> values;
    for (const std::vector<Field>* fields : {&columns.key, &columns.value})
        for (const Field& field : *fields)
            values.push_back(field.column->at(index));
    return tupleText(values);
}

QString fieldsText(const Run& run, const Names& fields, RecordId record) {
    const auto [columns, index] = run.fieldsOf(record);
    return fieldsText(columns, fields, index);
}

QString lineText(const Run& run, std::span<const Value> cells) {
    constexpr std::size_t longest = 200;
    QStringList texts;
    for (const Value& value : cells.first(std::min<std::size_t>(cells.size(), 40)))
        texts += value.kind == Kind::Text ? excerpt(value.text(), longest) : toQString(toString(value));
    return texts.join(run.outputSeparator() == "\t" ? QStringLiteral("  ") : excerpt(run.outputSeparator()));
}

QString outputText(const Run& run, std::size_t line) {
    return outputText(run, {line, line + 1}).front();
}

QStringList outputText(const Run& run, Range lines) {
    OutputLines output;
    run.output().fetch(lines, Detail::Preview, output);
    QStringList texts;
    for (std::size_t i = 0; i < output.size(); ++i)
        texts += lineText(run, output.line(i));
    return texts;
}

QString partName(PartitionId reducer) {
    return QStringLiteral("part-r-%1").arg(std::size_t{reducer}, 5, 10, QChar(u'0'));
}

QString partName(const Run& run, std::size_t part) {
    return partName(PartitionId(part)).replace("-r-", run.reducers() == 0 ? "-m-" : "-r-");
}

QString decisionText(const char* method, const Decision& decision) {
    if (!decision.result)
        return fill(Tr::tr("%1 fails on line %2"), method, decision.line);
    const QString said = fill(Tr::tr("%1 returns %2 on line %3"), method, *decision.result, decision.line);
    return decision.working.isEmpty() ? said : said + ": " + decision.working;
}

QString parseReason(const Run& run, RowId row) {
    const InputRows& input = run.input();
    const Place place = input.placeOf(row);
    const QString where = input.fileCount() > 1 ? fill(Tr::tr("%1, line %2"), QFileInfo(place.file).fileName(),
                                                       grouped(place.line))
                                                : fill(Tr::tr("line %1"), grouped(place.line));
    if (input.isBad(row))
        return where + ": " + input.whyBad(row);
    const std::vector<ParsedCell> cells = input.cells(row);
    QStringList parts;
    for (const ParsedCell& cell : std::span(cells).first(std::min(cells.size(), mostFieldsExplained))) {
        const QString typed = valueText(Value::ofText(cell.typed));
        parts += cell.value ? typed + " → " + valueText(*cell.value) : typed;
    }
    return where + ": " + (parts.empty() ? valueText(Value::ofText(input.text(row))) : parts.join(", "));
}

} // namespace shufflescope
