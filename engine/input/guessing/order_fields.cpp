#include "engine/input/guessing/order_fields.h"

#include "engine/base/text.h"
#include "engine/input/guessing/first_rows.h"
#include "engine/input/guessing/type_evidence.h"
#include "engine/job/edits.h"

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

/// The cells of each field in the first rows, without the missing ones.
std::vector<Names> filledCells(const Source& source, const ReadPlan& plan, InputSpec input) {
    std::vector<Names> cells(input.fields.size());
    const std::optional<std::size_t> file = firstFilledFile(source);
    if (!file)
        return cells;
    for (FieldSpec& field : input.fields)
        field.type = Type::Text;
    const Splitter splitter(plan.dialect);
    const FileLayout& layout = plan.files[*file];
    const std::vector<std::string_view> rows =
        firstRows(sampleText(source).substr(0, layout.dataEnd), layout.dataBegin, splitter);
    RowParser parser(input, splitter, layout, source.files[*file], std::vector<Spelling>(cells.size()));
    std::vector<Value> values(cells.size());
    for (const std::string_view row : rows)
        if (parser.parse(row, false, values.data()))
            for (std::size_t i = 0; i < cells.size(); ++i)
                if (!isMissingMark(trimmed(values[i].text())))
                    cells[i].emplace_back(trimmed(values[i].text()));
    return cells;
}

/// 0101 and +4930123456 are read from the left, whatever their length.
bool isCode(const std::string& cell) {
    return cell.size() > 1 && (cell[0] == '0' || (cell[0] == '+' && cell.size() > 8)) &&
           std::all_of(cell.begin() + 1, cell.end(), isDigit);
}

std::optional<Type> orderType(const Names& cells, Spelling spelling) {
    if (std::ranges::any_of(cells, isCode))
        return std::nullopt;
    // Among versions, some look like dates.
    if (!spelling.dateOrder && std::ranges::any_of(cells, isDotted) &&
        std::ranges::all_of(cells, [](const std::string& cell) {
            return cell.find_first_not_of("0123456789.") == std::string::npos &&
                   std::ranges::count(cell, '.') > 1;
        }))
        return std::nullopt;
    for (const Type type : {Type::Date, Type::Double}) {
        CellParser parser(type, orderPattern, spelling);
        const auto ranked = std::ranges::count_if(cells, [&](const std::string& cell) {
            Value value;
            return (spelling.dateOrder || !isDotted(cell)) &&
                   (parser.parse(cell, value) != CellFault::None || !value.missing());
        });
        if (2 * ranked > std::ssize(cells))
            return type;
    }
    return std::nullopt;
}

} // namespace

void addOrderFields(const Source& source, const ReadPlan& plan, const std::vector<ColumnFacts>& facts,
                    InputSpec& input) {
    const std::vector<Names> cells = filledCells(source, plan, input);
    const Names names = namesOf(input.fields);
    std::set<std::string> taken(names.begin(), names.end());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        FieldSpec field = input.fields[i];
        if (field.type != Type::Text)
            continue;
        const std::optional<Type> type =
            facts[i].orderType ? facts[i].orderType : orderType(cells[i], {input.decimal, input.dateOrder});
        if (!type)
            continue;
        while (!taken.insert(field.name).second)
            field.name += "_order";
        field.type = *type;
        field.pattern = orderPattern;
        input.fields.push_back(field);
    }
}

} // namespace shufflescope
