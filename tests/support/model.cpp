#include "tests/support/model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <span>

namespace shufflescope::test {
namespace {

__extension__ using Wide = __int128;

std::string wideText(Wide number) {
    if (number < 0)
        return "-" + wideText(-number);
    return (number > 9 ? wideText(number / 10) : "") + static_cast<char>('0' + number % 10);
}

std::uint32_t writableHash(Type type, const Cell& cell) {
    if (cell.missing || (type == Type::Double && std::isnan(cell.real)))
        return 0;
    if (type != Type::Text)
        return static_cast<std::uint32_t>(type == Type::Double ? std::bit_cast<std::int64_t>(cell.real)
                                                               : cell.whole);
    std::uint32_t hash = 1;
    for (const char byte : cell.typed)
        hash = hash * 31 + static_cast<std::uint32_t>(int{static_cast<signed char>(byte)});
    return hash;
}

class Model {
public:
    explicit Model(const Job& job) : job_(job) {
        for (const SortField& field : job.sort.form().by)
            sort_.push_back({indexOf(field.name), field.descending});
        if (sort_.empty())
            sort_ = ascending(job.map.key);
        group_ = job.group.form().by.empty() ? sort_ : ascending(job.group.form().by);
        partition_ = ascending(job.partition.form().by.empty() ? job.map.key : job.partition.form().by);
        columns_ = job.reduce.form().columns;
        if (columns_.empty())
            for (const Names& names : {job.map.key, job.map.value})
                for (const std::string& name : names)
                    columns_.push_back({.field = name});
    }

    ModelResult run(const std::vector<Row>& rows, const std::vector<Row>& splits) const {
        std::vector<std::vector<const Row*>> lanes(job_.partition.reducers);
        for (const Row& row : rows) {
            const std::int64_t partition = lanes.size() == 1 ? 0 : partitionOf(row, splits);
            if (partition < 0)
                return {.illegalPartition = true};
            lanes[partition].push_back(&row);
        }
        ModelResult result;
        for (std::vector<const Row*>& lane : lanes) {
            std::stable_sort(lane.begin(), lane.end(),
                             [&](const Row* a, const Row* b) { return compare(sort_, *a, *b) < 0; });
            std::string& part = result.parts.emplace_back();
            for (std::size_t begin = 0, end = 1; begin < lane.size(); begin = end++, ++result.groups) {
                while (end < lane.size() && compare(group_, *lane[end - 1], *lane[end]) == 0)
                    ++end;
                reduce(Group(lane).subspan(begin, end - begin), part);
            }
        }
        return result;
    }

private:
    struct Rule {
        std::size_t field;
        bool descending;
    };
    using Rules = std::vector<Rule>;
    using Group = std::span<const Row* const>;

    std::size_t indexOf(const std::string& name) const {
        std::size_t index = 0;
        while (job_.input.fields.at(index).name != name)
            ++index;
        return index;
    }
    Type typeOf(std::size_t field) const { return job_.input.fields[field].type; }

    Rules ascending(const Names& names) const {
        Rules rules;
        for (const std::string& name : names)
            rules.push_back({indexOf(name), false});
        return rules;
    }

    int compare(const Rules& rules, const Row& a, const Row& b) const {
        for (const auto& [field, descending] : rules)
            if (const int sign = compareCells(typeOf(field), *a[field], *b[field], descending))
                return sign;
        return 0;
    }

    std::int64_t partitionOf(const Row& row, const std::vector<Row>& splits) const {
        if (job_.partition.form().method == PartitionMethod::Modulo)
            return row[partition_[0].field]->whole % job_.partition.reducers;
        if (job_.partition.form().method == PartitionMethod::Range)
            return std::ranges::count_if(
                splits, [&](const Row& split) { return compare({sort_[0]}, split, row) <= 0; });
        std::uint32_t hash = 0;
        for (const Rule& rule : partition_)
            hash = hash * 31 + writableHash(typeOf(rule.field), *row[rule.field]);
        return (hash & 0x7fffffff) % job_.partition.reducers;
    }

    void reduce(Group group, std::string& part) const {
        if (job_.reduce.form().each == Each::Group)
            return writeLine(group, part);
        for (std::size_t i = 0; i < group.size() && i < job_.reduce.form().limit.value_or(group.size()); ++i)
            writeLine(group.subspan(i, 1), part);
    }

    void writeLine(Group group, std::string& part) const {
        for (std::size_t i = 0; i < columns_.size(); ++i)
            part.append(i > 0 ? job_.outputSeparator : "").append(columnText(columns_[i], group));
        part += '\n';
    }

    std::string columnText(const ReduceColumn& column, Group group) const {
        if (column.aggregate == Aggregate::Count)
            return std::to_string(group.size());
        const std::size_t field = indexOf(column.field);
        if (column.aggregate == Aggregate::First || column.aggregate == Aggregate::Last)
            return (*(column.aggregate == Aggregate::First ? group.front() : group.back()))[field]->printed;
        std::vector<const Cell*> cells;
        for (const Row* row : group)
            if (!(*row)[field]->missing)
                cells.push_back((*row)[field]);
        return cells.empty() ? "" : summary(column.aggregate, typeOf(field), cells);
    }

    static std::string summary(Aggregate aggregate, Type type, const std::vector<const Cell*>& cells) {
        const auto less = [type](const Cell* a, const Cell* b) {
            return compareCells(type, *a, *b, false) < 0;
        };
        Wide whole = 0;
        double real = 0;
        std::string list;
        for (const Cell* cell : cells) {
            whole += cell->whole;
            real += cell->real;
            list += "," + cell->printed;
        }
        const double sum = type == Type::Double ? real : static_cast<double>(whole);
        switch (aggregate) {
        case Aggregate::Min: return std::ranges::min(cells, less)->printed;
        case Aggregate::Max: return std::ranges::max(cells, less)->printed;
        case Aggregate::Sum: return type == Type::Double ? javaText(real) : wideText(whole);
        case Aggregate::Avg: return javaText(sum / static_cast<double>(cells.size()));
        default: return list.substr(1);
        }
    }

    const Job& job_;
    Rules sort_, group_, partition_;
    std::vector<ReduceColumn> columns_;
};

} // namespace

std::string javaText(double number) {
    if (std::isnan(number))
        return "NaN";
    if (std::signbit(number))
        return "-" + javaText(-number);
    if (std::isinf(number) || number == 0)
        return number == 0 ? "0.0" : "Infinity";
    std::array<char, 40> buffer{};
    for (int decimals = 1; std::strtod(buffer.data(), nullptr) != number; ++decimals)
        std::snprintf(buffer.data(), buffer.size(), "%.*e", std::min(decimals, 16), number);
    const std::string text = buffer.data();
    const std::string mantissa = text.substr(0, text.find('e'));
    const int exponent = std::stoi(text.substr(mantissa.size() + 1));
    if (exponent < -3 || exponent >= 7)
        return mantissa + "E" + std::to_string(exponent);
    std::string digits =
        std::string(std::max(0, -exponent), '0') + mantissa[0] + mantissa.substr(2) + "0000000";
    digits.insert(std::max(0, exponent) + 1, ".");
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.ends_with('.') ? digits + "0" : digits;
}

int compareCells(Type type, const Cell& a, const Cell& b, bool descending) {
    if (a.missing || b.missing)
        return int{a.missing} - int{b.missing};
    if (descending)
        return compareCells(type, b, a, false);
    if (type == Type::Text)
        return a.typed.compare(b.typed);
    if (type != Type::Double)
        return int{a.whole > b.whole} - int{a.whole < b.whole};
    if (std::isnan(a.real) || std::isnan(b.real))
        return int{std::isnan(a.real)} - int{std::isnan(b.real)};
    if (a.real == b.real)
        return int{std::signbit(b.real)} - int{std::signbit(a.real)};
    return a.real < b.real ? -1 : 1;
}

ModelResult runModel(const Job& job, const std::vector<Row>& rows, const std::vector<Row>& splits) {
    return Model(job).run(rows, splits);
}

} // namespace shufflescope::test
