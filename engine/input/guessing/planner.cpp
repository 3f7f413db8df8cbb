#include "engine/input/guessing/planner.h"

#include "engine/input/guessing/first_rows.h"
#include "engine/input/guessing/footers.h"
#include "engine/input/guessing/header.h"
#include "engine/input/guessing/separator.h"
#include "engine/input/parsing/cells.h"
#include "engine/input/sources/decompress.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

Dialect dialectOf(const Source& source, const InputSpec& input) {
    if (!input.hasColumns())
        return {input.format, input.pattern};
    const std::string separator =
        input.separator ? *input.separator : detectSeparator(sampleText(source), sampleSuffix(source), input);
    return dialectWith(separator.empty() ? oneColumn : separator, input);
}

/// From every column of numbers, because a job may read only the one that cannot show it.
std::optional<Decimal> decimalShownIn(const Rows& rows) {
    std::vector<CellParser> parsers;
    std::vector<bool> numeric;
    for (const Names& row : rows) {
        parsers.resize(std::max(parsers.size(), row.size()), {Type::Double, {}, {}});
        numeric.resize(parsers.size(), true);
        Value value;
        for (std::size_t column = 0; column < row.size(); ++column)
            numeric[column] =
                numeric[column] && parsers[column].parse(row[column], value) != CellFault::NotOfType;
    }
    std::vector<Clues> clues;
    for (std::size_t column = 0; column < parsers.size(); ++column)
        if (numeric[column])
            clues.push_back(parsers[column].clues());
    return decimalShownBy(clues);
}

} // namespace

QString sampleSuffix(const Source& source) {
    const std::optional<std::size_t> file = firstFilledFile(source);
    return file ? QFileInfo(plainName(source.files[*file].path)).suffix().toLower() : QString();
}

ReadPlan planReading(const Source& source, const InputSpec& input, Progress& progress) {
    ReadPlan plan{.dialect = dialectOf(source, input)};
    const Splitter splitter(plan.dialect);
    InputSpec known = input;
    for (const SourceFile& file : source.files) {
        progress.throwIfCancelled();
        const std::string_view text = source.text(file.text);
        FileLayout& layout = plan.files.emplace_back(findHeader(text, known, splitter));
        if (!input.skip && layout.header.size() > 1)
            findFooter(text, splitter, layout, progress);
        // A short file is too little to judge by itself, so later files are held against the first.
        if (!known.header && !text.empty() && layout.header.empty())
            known.header = false;
        else if (known.fields.empty())
            for (const std::string& name : layout.header)
                known.fields.push_back({name});
    }
    if (const std::optional<std::size_t> file = firstFilledFile(source); file && input.hasColumns()) {
        const std::string_view text = sampleText(source);
        const FileLayout& layout = plan.files[*file];
        plan.rivalSeparator = rivalSeparator(text, sampleSuffix(source), input, plan.dialect.rule);
        plan.decimalShown = decimalShownIn(
            splitRows(firstRows(text.substr(0, layout.dataEnd), layout.dataBegin, splitter), splitter));
    }
    return plan;
}

} // namespace shufflescope
