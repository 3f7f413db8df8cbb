#pragma once

#include "engine/base/error.h"
#include "engine/base/ids.h"
#include "engine/base/shared_text.h"
#include "engine/data/field_names.h"
#include "engine/data/value.h"
#include "engine/job/rule.h"

#include <map>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace shufflescope {

inline constexpr int jobFormatVersion = 1;

/// The separator of a file with a single column: a byte that text does not hold.
inline constexpr const char* oneColumn = "\x1f";

enum class Format { Csv, Split, Fixed, Regex, Lines };
enum class BadRecords { Stop, Skip };
enum class Decimal { Point, Comma };
enum class DateOrder { DayFirst, MonthFirst, YearFirst };
enum class Each { Record, Group };
enum class Aggregate { First, Last, Count, Sum, Min, Max, Avg, List };

/// How the job file spells each value of an enum, in the enum's order.
const Names& spellings(Type);
const Names& spellings(Format);
const Names& spellings(BadRecords);
const Names& spellings(Decimal);
const Names& spellings(DateOrder);
const Names& spellings(PartitionMethod);
const Names& spellings(Each);
const Names& spellings(Aggregate);

template <class Enum>
const std::string& spelling(Enum value) {
    return spellings(value)[static_cast<std::size_t>(value)];
}

/// The index of `word` among `valid`, in any letter case. Otherwise throws an error about `jobKey`.
std::size_t chooseSpelling(const Names& valid, std::string_view word, const std::string& jobKey);

template <class Enum>
Enum fromSpelling(std::string_view word, const std::string& jobKey) {
    return static_cast<Enum>(chooseSpelling(spellings(Enum{}), word, jobKey));
}

struct FieldSpec {
    std::string name;
    Type type = Type::Text;
    /// A number from 1, or the name in the header or of the regex group. Unset: found by the field's name or
    /// place.
    std::variant<std::monostate, std::size_t, std::string> column;
    std::optional<Range> chars;
    std::string pattern; ///< How a date is written, in the letters of Java's DateTimeFormatter.

    bool operator==(const FieldSpec&) const = default;
};

/// Where the bytes come from.
struct SourceSpec {
    std::vector<QString> paths; ///< Absolute, or relative to the working directory.
    SharedText text;            ///< The data itself, in place of paths.
    std::string encoding;

    bool operator==(const SourceSpec&) const = default;
};

/// How bytes become fields. What is unset is worked out from the data.
struct InputSpec {
    Format format = Format::Lines;
    std::optional<std::string> separator;
    /// Whether spaces straight after a separator are left out of the cell. Unset: if `separator` is unset too.
    std::optional<bool> skipInitialSpace;
    std::optional<bool> header;
    std::optional<std::size_t> skip;
    std::string pattern;
    std::optional<Decimal> decimal;
    std::optional<DateOrder> dateOrder;
    std::vector<FieldSpec> fields;

    bool hasColumns() const { return format == Format::Csv || format == Format::Split; }
    bool operator==(const InputSpec&) const = default;
};

/// The Java of a partitioner or a comparator.
struct JavaCode {
    std::string code;

    bool operator==(const JavaCode&) const = default;
};

/// Each row becomes one record, with the input's fields.
struct MapByFields {
    bool operator==(const MapByFields&) const = default;
};

/// Each word of a text field becomes a record, with the fields `word` and `n` = 1.
struct MapByWords {
    std::string field;

    bool operator==(const MapByWords&) const = default;
};

struct MapByJava {
    std::string code;
    std::vector<FieldSpec> fields; ///< What the code emits.

    bool operator==(const MapByJava&) const = default;
};

struct MapSpec : RuleAccess<MapSpec, MapByFields, MapByJava> {
    Names key;
    Names value;
    std::string where; ///< A Java condition that rows must meet.
    std::variant<MapByFields, MapByWords, MapByJava> rule;

    const MapByWords* words() const { return std::get_if<MapByWords>(&rule); }
    /// Whether a record's fields are the input's, so that each row gives at most one.
    bool keepsRows() const { return std::holds_alternative<MapByFields>(rule); }

    bool operator==(const MapSpec&) const = default;
};

/// How the work is cut up. Without a combiner, this changes only the order of ties, and the parts of a job
/// that has no reducers.
struct ShuffleSpec {
    std::optional<std::size_t> tasks;    ///< Unset: one map task for each file.
    std::optional<std::size_t> spill;    ///< Records to a spill. Unset: one spill.
    std::vector<std::size_t> fetchOrder; ///< The map tasks that reducers fetch first. The rest follow in order.

    bool operator==(const ShuffleSpec&) const = default;
};

/// The first key of a reducer's range: the leading fields, as text.
using SplitPoint = Names;

struct PartitionByFields {
    PartitionMethod method = PartitionMethod::Hash;
    Names by; ///< Empty: the whole key.
    std::vector<SplitPoint> splits;

    bool operator==(const PartitionByFields&) const = default;
};

struct PartitionSpec : RuleAccess<PartitionSpec, PartitionByFields, JavaCode> {
    int reducers = 1; ///< With none, the mappers write the output, and no later rule applies.
    std::variant<PartitionByFields, JavaCode> rule;

    bool operator==(const PartitionSpec&) const = default;
};

struct SortByFields {
    std::vector<SortField> by; ///< Empty: the whole key, ascending.

    bool operator==(const SortByFields&) const = default;
};

struct SortSpec : RuleAccess<SortSpec, SortByFields, JavaCode> {
    std::variant<SortByFields, JavaCode> rule;
    /// The order of tied records, which Hadoop does not promise. 0: as they came. 1: reversed. Any other number
    /// is the seed of a shuffle.
    std::size_t ties = 0;

    bool operator==(const SortSpec&) const = default;
};

/// No grouping comparator: the sort comparator groups too.
struct GroupAsSorted {
    bool operator==(const GroupAsSorted&) const = default;
};

struct GroupByFields {
    Names by; ///< Never empty: see groupBy.

    bool operator==(const GroupByFields&) const = default;
};

struct GroupSpec : RuleAccess<GroupSpec, GroupByFields, JavaCode> {
    std::variant<GroupAsSorted, GroupByFields, JavaCode> rule;

    bool isSet() const { return !std::holds_alternative<GroupAsSorted>(rule); }
    bool operator==(const GroupSpec&) const = default;
};

/// Groups by these fields or, if there are none, as the sort does.
GroupSpec groupBy(Names fields);

struct ReduceColumn {
    Aggregate aggregate = Aggregate::First;
    std::string field; ///< Empty for count().

    /// Reads "temp", "count()" or "max(temp)".
    static ReduceColumn parse(std::string_view text);
    std::string toString() const;
    bool operator==(const ReduceColumn&) const = default;
};

struct NoCombiner {
    bool operator==(const NoCombiner&) const = default;
};

struct CombineByColumns {
    std::vector<ReduceColumn> columns; ///< One aggregate for each value field.

    bool operator==(const CombineByColumns&) const = default;
};

struct CombineSpec : RuleAccess<CombineSpec, CombineByColumns, JavaCode> {
    std::variant<NoCombiner, CombineByColumns, JavaCode> rule;

    bool isSet() const { return !std::holds_alternative<NoCombiner>(rule); }
    bool operator==(const CombineSpec&) const = default;
};

struct ReduceByColumns {
    Each each = Each::Record;
    std::optional<std::size_t> limit;
    std::vector<ReduceColumn> columns; ///< Empty: the key, then the value.

    bool operator==(const ReduceByColumns&) const = default;
};

struct ReduceByJava {
    std::string code;
    std::string state; ///< Declares the fields that live between calls.
    std::string cleanup;

    bool operator==(const ReduceByJava&) const = default;
};

struct ReduceSpec : RuleAccess<ReduceSpec, ReduceByColumns, ReduceByJava> {
    std::variant<ReduceByColumns, ReduceByJava> rule;

    bool operator==(const ReduceSpec&) const = default;
};

/// What the job says about the user's own classes, whose code was not pasted.
struct JavaSpec {
    Names fields; ///< How the key and value classes declare their fields, such as "Text name".
    Names assume; ///< Methods that do the usual thing, such as "IntPair.compare" or "key.hashCode".

    bool operator==(const JavaSpec&) const = default;
};

/// The file that a job was read from, for messages. It is no part of the job's value.
struct JobOrigin {
    QString file;
    /// The line of each "table.key", and of each list entry as "table.key/entry".
    std::shared_ptr<const std::map<std::string, std::size_t>> lines;

    bool operator==(const JobOrigin&) const { return true; }
};

/// Everything that the job file says. A plain value: undo and "try it another way" are copies of it.
struct Job {
    std::string title;
    SourceSpec source;
    InputSpec input;
    BadRecords badRecords = BadRecords::Stop;
    MapSpec map;
    PartitionSpec partition;
    SortSpec sort;
    GroupSpec group;
    ReduceSpec reduce;
    std::string outputSeparator = "\t";
    CombineSpec combine;
    ShuffleSpec shuffle;
    JavaSpec java;
    Names allowedFindings; ///< The ids of findings that are intended.
    JobOrigin origin;

    bool operator==(const Job&) const = default;
};

/// The input's fields, then `line`, `file` and `offset` unless a field has taken the name.
std::vector<FieldSpec> inputFields(const InputSpec& input);

/// The fields that the key and the value are chosen from.
std::vector<FieldSpec> mappedFields(const Job& job);

Names namesOf(const std::vector<FieldSpec>& fields);

/// The rules in force, with the defaults filled in.
std::vector<SortField> sortFields(const Job& job);
Names partitionFields(const Job& job);
Names groupFields(const Job& job);
std::vector<ReduceColumn> reduceColumns(const Job& job);
/// The combiner's aggregates in the order of the value's fields. A count() stands for a field that no other
/// names.
std::vector<ReduceColumn> combineColumns(const Job& job);

/// The error for a stage that has Java at `jobKey` and is given the `formKeys` of its form too.
Error formBesideJava(const std::string& jobKey, const std::string& formKeys);

/// Gives an error about a setting the job file's name and line, where the job has them.
Error locate(const Job& job, const Error& error);

} // namespace shufflescope
