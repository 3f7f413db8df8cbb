#include "tests/engine/hadoop/reading_cases.h"

#include "engine/base/text.h"
#include "engine/output/named_file.h"
#include "tests/support/jobs.h"

#include <QDir>

namespace shufflescope::test {
namespace {

constexpr const char* bad = nullptr;

InputSpec namesAnd(Type second) {
    return {.format = Format::Csv, .fields = {{"name"}, {"n", second}}};
}

InputSpec oneCell(Type type) {
    return {.format = Format::Split, .separator = "|", .header = false, .fields = {{"cell", type}}};
}

std::vector<ReadingCase> marginCases() {
    const std::string first = "name,n\na,1\nb,2\n";
    return {
        {.name = "totals-outside-the-sample",
         .input = namesAnd(Type::Int),
         .files = {{"1.csv", first},
                   {"2.csv", "name,n\nc,3\nd,4\nTotal,7\n"},
                   {"3.csv.gz", "Name,N\ne,5\nf,6\n---,---\n合計,11\n\n,\n"},
                   {"4.csv", "name,n\ng,1\nh,1\nTotal,9\n"}},
         .rows = "Total|9\na|1\nb|2\nc|3\nd|4\ne|5\nf|6\ng|1\nh|1\n"},
        {.name = "a-footers-text-among-the-rows",
         .input = namesAnd(Type::Text),
         .files = {{"1.csv", first + "Total,3\n"}, {"2.csv", "name,n\nTotal,3\nc,4\n---,---\nd,5\n"}},
         .rows = "---|---\nTotal|3\na|1\nb|2\nc|4\nd|5\n"},
        {.name = "margins-across-splits",
         .input = namesAnd(Type::Text),
         .files = {{"1.csv", "A long title\n\nname,n\n---,---\nSum,1\nb,2\nc,3\n---,---\nTotal,6\n(3 rows)\n"}},
         .rows = "Sum|1\nb|2\nc|3\n",
         .splitBytes = 7},
        {.name = "a-column-more",
         .input = namesAnd(Type::Text),
         .files = {{"1.csv", first}, {"2.csv", "name,,n\nc,,3\nd,,4\n"}},
         .rows = "a|1\nb|2\nc|3\nd|4\n",
         .stop = "2.csv:1: The header differs"},
        {.name = "a-rule-less",
         .input = namesAnd(Type::Int),
         .files = {{"1.csv", "name,n\n---,---\na,1\nb,2\n"}, {"2.csv", "name,n\nc,3\nd,4\n"}},
         .rows = "a|1\nb|2\nc|3\nd|4\n",
         .stop = "2.csv:2: The header differs"},
        {.name = "a-row-of-units-more",
         .input = namesAnd(Type::Text),
         .files = {{"1.csv", first}, {"2.csv", "name,n\n,kg\nc,3\nd,4\n"}},
         .rows = "a|1\nb|2\nc|3\nd|4\n",
         .stop = "The header differs"},
        {.name = "totals-with-means-and-commas",
         .input = {.format = Format::Csv, .fields = {{"name"}}},
         .files = {{"1.csv", "name;n;m\na;1;1\nb;2;2\n"},
                   {"2.csv", "name;n;m\nc;1,5;10\nd;2,25;20\nSumme;3,75;15\n"},
                   {"3.csv", "name;n;m\ne;1;10\nf;2;20\nSum;3;7\n"},
                   {"4.csv", "name;n;m\ng;1;1\nh;2;2\nTotal;3;3\nGrand total;6;6\n"}},
         .rows = "Sum\nTotal\na\nb\nc\nd\ne\nf\ng\nh\n"},
        {.name = "a-rule-more",
         .input = namesAnd(Type::Text),
         .files = {{"1.csv", first}, {"2.csv", "name,n\n---,---\nc,3\nd,4\n"}},
         .rows = "a|1\nb|2\nc|3\nd|4\n",
         .stop = "The header differs"}};
}

std::vector<ReadingCase> encodingCases() {
    const auto inEncoding = [](const std::string& encoding, std::string bytes, std::string rows,
                               std::string stop = {}) {
        return ReadingCase{.name = encoding,
                           .input = oneCell(Type::Text),
                           .files = {{"1.txt", std::move(bytes)}},
                           .rows = std::move(rows),
                           .stop = std::move(stop),
                           .encoding = encoding};
    };
    return {inEncoding("Big5", "\xF9\xD6\n\xA4\n\xA1\x45\n\xA3\xE1\n", "‧\n€\n碁\n"),
            inEncoding("sjis", "\x87\x40\n\x81\x60\n", "①\n～\n"),
            inEncoding("cp936", "\x80\n\xD6\xD0\n", "€\n中\n"),
            inEncoding("EUC-JP", "a\n\xA1\xC1\n", "a\n～\n", "1.txt:2: Java's EUC-JP may read"),
            {.name = "utf-16-outside-the-sample",
             .input = oneCell(Type::Text),
             .files = {{"1.txt", "a\n"},
                       {"2.txt", std::string("\xFF\xFE"
                                             "b\0\n\0",
                                             6)}},
             .rows = "a\nb\n",
             .stop = "UTF-16"}};
}

/// What the sample suggests, the rest of the input may contradict.
std::vector<ReadingCase> spellingCases() {
    return {{.name = "seen-comma",
             .input = oneCell(Type::Double),
             .files = {{"1.txt", "1,5\n"}, {"2.txt", "1.234\n2,345\nx\n"}},
             .rows = "1.5\n2.345\n1234.0\n"},
            {.name = "another-mark",
             .input = oneCell(Type::Double),
             .files = {{"1.txt", "1,5\n"}, {"2.txt", "2.5\n"}},
             .rows = "1.5\n2.5\n",
             .stop = "input.decimal"},
            {.name = "a-mark-from-another-field",
             .input = {.format = Format::Split,
                       .separator = "|",
                       .header = false,
                       .fields = {{"a", Type::Double}, {"b", Type::Double}}},
             .files = {{"1.txt", "1,5|7\n"}, {"2.txt", "2|1.234\n"}},
             .rows = "1.5|7.0\n2.0|1234.0\n"},
            {.name = "seen-day-first",
             .input = oneCell(Type::Date),
             .files = {{"1.txt", "13/01/2024\n"}, {"2.txt", "01/02/2024\n13/13/2024\n"}},
             .rows = "2024-01-13\n2024-02-01\n"},
            {.name = "another-order",
             .input = oneCell(Type::Date),
             .files = {{"1.txt", "13/01/2024\n"}, {"2.txt", "01/14/2024\n"}},
             .rows = "2024-01-13\n2024-01-14\n",
             .stop = "input.date_order"}};
}

/// Lines of one length, over several of bzip2's blocks.
ReadingCase offsetsInBzip2() {
    constexpr std::size_t lineBytes = 1000;
    std::string text;
    std::string offsets;
    for (std::size_t line = 0; line < 2000; ++line) {
        offsets += std::to_string(text.size()) + '\n';
        while (text.size() % lineBytes != lineBytes - 1)
            text += static_cast<char>('a' + (text.size() + line * line) % 23);
        text += '\n';
    }
    return {.name = "offsets-in-bzip2",
            .files = {{"1.txt.bz2", text}},
            .rows = offsets,
            .key = {"offset"},
            .splitBytes = 500};
}

} // namespace

Job ReadingCase::jobIn(const QString& folder) const {
    Job job = keyJob({}, input.fields);
    job.input = input;
    job.source = {.encoding = encoding};
    job.badRecords = BadRecords::Skip;
    if (!key.empty())
        job.map.key = key;
    QDir().mkpath(folder);
    for (const auto& file : files)
        writeNamedFile(job.source.paths.emplace_back(folder + u'/' + file.first),
                       [&](const Sink& sink) { sink(file.second); });
    return job;
}

ReadingCase CellCases::asFile() const {
    ReadingCase file{.name = name,
                     .input = {.format = Format::Split,
                               .separator = "|",
                               .header = false,
                               .decimal = decimal,
                               .dateOrder = order,
                               .fields = {{"id", Type::Int}, {"cell", type, {}, {}, pattern}}},
                     .files = {{"cells.txt", ""}}};
    for (std::size_t id = 0; id < cells.size(); ++id) {
        file.files[0].second += std::to_string(id) + '|' + cells[id].first + '\n';
        if (cells[id].second != bad)
            file.rows += std::to_string(id) + '|' + cells[id].second + '\n';
    }
    return file;
}

std::vector<CellCases> cellCases() {
    return {{.name = "point",
             .type = Type::Double,
             .cells = {{"1,234.5", "1234.5"},
                       {"$1,234.50", "1234.5"},
                       {"12%", "12.0"},
                       {"(15.75)", "-15.75"},
                       {"15.75-", "-15.75"},
                       {"1e3", "1000.0"},
                       {".5", "0.5"},
                       {"5.", "5.0"},
                       {"+2", "2.0"},
                       {"−3", "-3.0"},
                       {"１２", "12.0"},
                       {"NT$ 5", "5.0"},
                       {"N/A", ""},
                       {"-", ""},
                       {"inf", "Infinity"},
                       {"nan", "NaN"},
                       {"1d", bad},
                       {"0x1", bad},
                       {"x", bad},
                       {"1.234", "1.234"},
                       {"2e23", "2.0E23"},
                       {"(1990)", bad},
                       {"1,5", bad}},
             .decimal = Decimal::Point},
            {.name = "comma",
             .type = Type::Double,
             .cells = {{"1.234,5", "1234.5"},
                       {"1 234,5", "1234.5"},
                       {"0,5", "0.5"},
                       {"1.234", "1234.0"},
                       {"1,234", "1.234"},
                       {"5 €", "5.0"},
                       {"12", "12.0"},
                       {"1.5", bad}},
             .decimal = Decimal::Comma},
            {.name = "whole",
             .type = Type::Int,
             .cells = {{"007", "7"},
                       {"+12", "12"},
                       {"-003", "-3"},
                       {"1,234,567", "1234567"},
                       {"12.0", "12"},
                       {"12.5", bad},
                       {"1 234", "1234"},
                       {"2147483648", bad},
                       {"1e3", bad},
                       {"NULL", ""},
                       {" 5 ", "5"},
                       {"-2147483648", "-2147483648"},
                       {"٣", bad},
                       {"+-3", bad}},
             .decimal = Decimal::Point},
            {.name = "days",
             .type = Type::Date,
             .cells = {{"2024-03-15", "2024-03-15"},
                       {"15.03.2024", "2024-03-15"},
                       {"01/02/2024", "2024-02-01"},
                       {"Mar 15, 2024", "2024-03-15"},
                       {"15 March 24", "2024-03-15"},
                       {"20240315", "2024-03-15"},
                       {"Friday, 15th Mar 2024", "2024-03-15"},
                       {"2024年3月5日", "2024-03-05"},
                       {"2024-02-30", bad},
                       {"soon", bad},
                       {"Frisbee 15 Mar 2024", bad},
                       {"15 Marching 2024", bad},
                       {"2024-03-15 10", bad},
                       {"2024-03-15T10", bad},
                       {"2024-03-15t10:00", bad},
                       {"2024-03-15 13:00 pm", bad}},
             .order = DateOrder::DayFirst},
            {.name = "year-first",
             .type = Type::Date,
             .cells = {{"24-03-15", "2024-03-15"},
                       {"24-Mar-15", "2024-03-15"},
                       {"2024/3/15", "2024-03-15"},
                       {"Mar 15, 24", "2024-03-15"},
                       {"24-13-01", bad}},
             .order = DateOrder::YearFirst},
            {.name = "times",
             .type = Type::Date,
             .cells = {{"3/15/2024 9:05 PM", "2024-03-15T21:05:00"},
                       {"1/2/2024 12:00 am", "2024-01-02T00:00:00"},
                       {"2024/3/15 下午 02:00", "2024-03-15T14:00:00"},
                       {"2024-03-15 10 am", "2024-03-15T10:00:00"},
                       {"2024-03-15T10:00:00.25", "2024-03-15T10:00:00.250"},
                       {"2024-03-15", "2024-03-15T00:00:00"},
                       {"2024-03-15 25:00", bad},
                       {"Jun 14 15:16:01", bad}},
             .order = DateOrder::MonthFirst},
            {.name = "zones",
             .type = Type::Date,
             .cells = {{"Fri Mar 15 10:00:00 EST 2024", "2024-03-15T15:00:00Z"},
                       {"2024-03-15T10:00:00Z", "2024-03-15T10:00:00Z"},
                       {"2024-03-15T10:00:00.123456+05:30", "2024-03-15T04:30:00.123456Z"},
                       {"15/Mar/2024:10:00:00 -0700", "2024-03-15T17:00:00Z"},
                       {"2024-03-15 10:00 +05:75", bad},
                       {"2024-03-15 10:00 CST", bad}},
             .order = DateOrder::DayFirst},
            {.name = "pattern",
             .type = Type::Date,
             .cells = {{"15/03/24 at 9h05", "2024-03-15T09:05:00"},
                       {"01/02/99 at 23h59", "1999-02-01T23:59:00"},
                       {"15/03/24 AT 9h05", bad},
                       {"2024-03-15", bad}},
             .pattern = "dd/MM/yy 'at' H'h'mm"}};
}

std::vector<ReadingCase> readingCases() {
    std::vector<ReadingCase> cases{
        offsetsInBzip2(),
        {.name = "capital-suffix",
         .files = {{"1.TXT.GZ", "b\na\n"}},
         .rows = "0|b\n2|a\n",
         .key = {"offset", "line"}},
        {.name = "a-wide-character-across-fields",
         .input = {.format = Format::Fixed,
                   .fields = {{.name = "a", .chars = Range{0, 2}}, {.name = "b", .chars = Range{2, 4}}}},
         .files = {{"1.txt", "a😀b\n"}},
         .rows = "a😀|b\n"},
        {.name = "spaces-after-separators",
         .input = namesAnd(Type::Text),
         .files = {{"1.csv", "name,n\na, 1\n b,2\nc,  \"3, 4\"\nd,\t5\n"}},
         .rows = " b|2\na|1\nc|3, 4\nd|\t5\n"},
        {.name = "a-pattern",
         .input = {.format = Format::Regex, .pattern = R"((?i)^(?<k>é+)\b[[:alpha:]])", .fields = {{"k"}}},
         .files = {{"1.txt", "Éa\néé\n"}},
         .rows = "É\n"}};
    for (const std::vector<ReadingCase>& more : {marginCases(), encodingCases(), spellingCases()})
        cases.insert(cases.end(), more.begin(), more.end());
    for (const CellCases& cells : cellCases())
        cases.push_back(cells.asFile());
    return cases;
}

std::vector<PatternCase> patternCases() {
    return {{R"(^(\S+)\s)", "a\vb c", "<a\vb>"},
            {R"((a\v))", "a\f", "bad"},
            {R"(\b(\w+))", "éa b", "<a>"},
            {"(?i)(é)", "É", "<É>"},
            {"(?i)(i)", "İ", "bad"},
            {"((?i)a)(a)", "AAa", "<A><a>"},
            {"(?U)(a+)(a+?)", "aaa", "<a><aa>"},
            {"([[:alpha:]]+)", "1bz:", "<bz>"},
            {"([a&&b]+)", "a&b", "<a&b>"},
            {"([[a]+)]", "[a]", "<[a>"},
            {"(a{,2})", "a{,2}", "<a{,2}>"},
            {R"((\p{Han}+))", "a漢字b", "<漢字>"},
            {R"((\p{^Greek}+))", "αbβ", "<b>"},
            {R"((\101\x42))", "AB", "<AB>"},
            {R"(\Q(a\E+(b))", "(aab", "<b>"},
            {"(?P<first_name>.)(.)$", "a😀\u2028", "<😀><\u2028>"},
            {R"((?:(\w),)*\w,x)", "a,b,x", "<a>"},
            {"(?:(a))*b|(a)c", "ac", "<><a>"}};
}

Names groupsFound(const std::string& pattern, const Names& lines) {
    const Trace trace = traceOf(echoJob(
        "", {.format = Format::Regex, .pattern = pattern, .fields = {{"k", Type::Text, std::size_t{1}}}}));
    trace.throwIfFailed();
    const Splitter& splitter = trace.table->splitter();
    Names found;
    for (const std::string& line : lines) {
        Cells cells;
        const bool matches = splitter.split(line, cells) == SplitFault::None;
        found.push_back(matches ? '<' + join({cells.texts.begin(), cells.texts.end()}, "><") + '>' : "bad");
    }
    return found;
}

} // namespace shufflescope::test
