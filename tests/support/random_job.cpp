#include "tests/support/random_job.h"

#include <QDate>

#include <algorithm>
#include <array>

namespace shufflescope::test {
namespace {

Cell wholeCell(std::int64_t number) {
    return {.typed = std::to_string(number), .printed = std::to_string(number), .whole = number};
}

template <class Whole>
Cell randomWhole(std::mt19937_64& random) {
    const std::array<Whole, 6> choices{
        std::numeric_limits<Whole>::min(),      std::numeric_limits<Whole>::max(),
        static_cast<Whole>(random()),           static_cast<Whole>(random() % 9) - 2,
        static_cast<Whole>(random() % 100'000), static_cast<Whole>(random() % 50)};
    return wholeCell(choices[random() % choices.size()]);
}

void appendCsv(const std::string& text, std::string& out) {
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
        out += text;
        return;
    }
    out += '"';
    for (const char c : text)
        out.append(c == '"' ? 2 : 1, c);
    out += '"';
}

} // namespace

RandomJob::RandomJob(unsigned seed, const std::vector<Type>& types, std::size_t rowCount, std::size_t distinct)
    : random_(seed) {
    makeData(types, rowCount, distinct);
    drawMap();
}

RandomJob::RandomJob(unsigned seed) : random_(seed) {
    std::vector<Type> types(1 + below(7));
    for (Type& type : types)
        type = static_cast<Type>(below(5));
    const std::size_t rowCount = below(seed % 10 == 0 ? 1500 : 40);
    makeData(types, rowCount, 1 + below(seed % 3 == 0 ? 60 : 5));
    drawMap();
}

Names RandomJob::someOf(Names names, std::size_t atLeast) {
    for (std::size_t i = names.size(); i > 1; --i)
        std::swap(names[i - 1], names[below(i)]);
    names.resize(atLeast + below(names.size() - atLeast + 1));
    return names;
}

Cell RandomJob::makeText() {
    static const Names pieces{
        "a",    "b",    "Z", " ",      ",",          "\"", "\n",
        "\r\n", {'\0'}, "é", "\uFF5E", "\U0001F600", "NA", "https://example.org/a/long/shared/prefix/"};
    std::string text;
    for (std::size_t count = below(6); count > 0; --count)
        text += pieces[below(pieces.size())];
    return {.typed = text, .printed = text};
}

Cell RandomJob::makeCell(Type type) {
    if (type == Type::Text)
        return makeText();
    if (below(10) == 0)
        return {.typed = below(2) == 0 ? "" : "NA", .missing = true};
    if (type == Type::Int || type == Type::Long)
        return type == Type::Int ? randomWhole<std::int32_t>(random_) : randomWhole<std::int64_t>(random_);
    if (type == Type::Date) {
        const std::int64_t days = static_cast<std::int64_t>(below(60'000)) - 30'000;
        const std::string text = QDate(1970, 1, 1).addDays(days).toString(Qt::ISODate).toStdString();
        return {.typed = text, .printed = text, .whole = days * 86'400'000};
    }
    using Limits = std::numeric_limits<double>;
    const std::array choices{0.0,
                             -0.0,
                             Limits::quiet_NaN(),
                             Limits::infinity(),
                             -Limits::infinity(),
                             Limits::denorm_min(),
                             std::bit_cast<double>(random_()),
                             static_cast<double>(below(2000)) / 8 - 100,
                             static_cast<double>(below(100'000)) / 7,
                             static_cast<double>(below(100)) / 10};
    const double number = choices[below(choices.size())];
    return {.typed = javaText(number), .printed = javaText(number), .real = number};
}

void RandomJob::makeData(const std::vector<Type>& types, std::size_t rowCount, std::size_t distinct) {
    job.input = {.format = Format::Csv, .separator = ",", .header = false};
    for (const Type type : types) {
        job.input.fields.push_back({"f" + std::to_string(pools_.size()), type});
        pools_.emplace_back(distinct);
        std::ranges::generate(pools_.back(), [&] { return makeCell(type); });
    }
    job.input.fields.push_back({"row", Type::Int});
    std::vector<Cell>& numbers = pools_.emplace_back(rowCount);
    std::string csv;
    const char* lineEnd = std::array{"\n", "\r\n", "\r"}[below(3)];
    rows_.resize(rowCount);
    for (std::size_t row = 0; row < rowCount; ++row) {
        for (std::size_t field = 0; field < types.size(); ++field) {
            appendCsv(rows_[row].emplace_back(&pools_[field][below(distinct)])->typed, csv);
            csv += ',';
        }
        numbers[row] = wholeCell(static_cast<std::int64_t>(row));
        csv.append(rows_[row].emplace_back(&numbers[row])->typed).append(lineEnd);
    }
    job.source.text = std::move(csv);
}

std::size_t RandomJob::indexOf(const std::string& name) const {
    return std::ranges::find(job.input.fields, name, &FieldSpec::name) - job.input.fields.begin();
}

void RandomJob::drawMap() {
    const Names fields = namesOf(job.input.fields);
    job.map = {.key = someOf(Names(fields.begin(), fields.end() - 1), 1)};
    for (const std::string& name : fields)
        if (!contains(job.map.key, name))
            job.map.value.push_back(name);
    job.partition = {};
    drawSort();
    drawPartition();
    job.group = groupBy(someOf(job.map.key, 0));
    drawReduce();
}

void RandomJob::drawSort() {
    job.sort.editForm().by.clear();
    for (const std::string& name : someOf(job.map.key, 0))
        job.sort.editForm().by.push_back({name, below(2) == 0});
    if (job.partition.form().method == PartitionMethod::Range)
        drawSplits();
}

void RandomJob::drawPartition() {
    job.partition = {.reducers = std::array{1, 2, 3, 7, 300}[below(5)],
                     .rule = PartitionByFields{.by = someOf(job.map.key, 0)}};
    const Type firstType = job.input.fields[indexOf(job.map.key[0])].type;
    if (below(4) == 0) {
        drawSplits();
    } else if (below(2) == 0 && (firstType == Type::Int || firstType == Type::Long)) {
        job.partition.editForm().method = PartitionMethod::Modulo;
        job.partition.editForm().by = {job.map.key[0]};
    }
}

void RandomJob::drawSplits() {
    const SortField first = job.sort.form().by.empty() ? SortField{job.map.key[0]} : job.sort.form().by[0];
    const std::size_t field = indexOf(first.name);
    const auto before = [&](const Row& a, const Row& b) {
        return compareCells(job.input.fields[field].type, *a[field], *b[field], first.descending) < 0;
    };
    splits_.clear();
    for (int tries = 0; tries < 4 && !rows_.empty(); ++tries) {
        const Row& row = rows_[below(rows_.size())];
        if (const auto same = std::ranges::equal_range(splits_, row, before); same.empty())
            splits_.insert(same.begin(), row);
    }
    job.partition = {.reducers = static_cast<int>(splits_.size()) + 1,
                     .rule = PartitionByFields{.method = PartitionMethod::Range, .by = {first.name}}};
    for (const Row& split : splits_)
        job.partition.editForm().splits.push_back({split[field]->typed});
}

void RandomJob::drawReduce() {
    job.reduce = {.rule = ReduceByColumns{.each = below(2) == 0 ? Each::Record : Each::Group}};
    if (job.reduce.form().each == Each::Record) {
        if (below(2) == 0)
            job.reduce.editForm().limit = 1 + below(3);
        return;
    }
    for (std::size_t count = below(6); count > 0; --count) {
        const FieldSpec& field = job.input.fields[below(job.input.fields.size())];
        const auto aggregate = static_cast<Aggregate>(below(8));
        const bool adds = aggregate == Aggregate::Sum || aggregate == Aggregate::Avg;
        if (!adds || (field.type != Type::Text && field.type != Type::Date))
            job.reduce.editForm().columns.push_back(
                {aggregate, aggregate == Aggregate::Count ? "" : field.name});
    }
}

void RandomJob::edit() {
    switch (below(5)) {
    case 0: return drawMap();
    case 1: return drawPartition();
    case 2: return drawSort();
    case 3: return drawReduce();
    default: job.group = groupBy(someOf(job.map.key, 0));
    }
}

} // namespace shufflescope::test
