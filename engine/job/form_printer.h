#pragma once

#include "engine/job/job.h"

#include <functional>

/// Prints forms as Java statements, for the editor, for remedies and for the exported project. The caller gives
/// the expressions for single fields, because the Java subset and an exported project have different classes.
namespace shufflescope {

/// The layout and the variable names of printed code. The defaults suit the editor.
struct JavaStyle {
    std::string_view indent = "  ";
    bool bracesAfterIf = false;
    std::string_view valueClass = "Value";
    std::string_view value = "v";
    std::string_view counter = "n";
    std::string_view order = "c";
};

/// The method that compares two numbers or dates of this type, such as "Integer.compare".
const char* compareMethodOf(Type type);

/// Compares `a` with `b` as Hadoop does, in the Java subset.
std::string printComparison(Type type, const std::string& a, const std::string& b);

/// Statements that return the first of the comparisons that is not 0.
std::string printFirstDifference(const Names& comparisons, const JavaStyle& style = {});

/// Each of these fields, ascending.
std::vector<SortField> ascendingBy(const Names& names);

/// A comparator's body. `compare` gives the comparison of one field, in its direction.
std::string printComparator(const std::vector<SortField>& by,
                            const std::function<std::string(const SortField&)>& compare,
                            const JavaStyle& style = {});

/// A comparator, in the Java subset, that sorts `by` these fields and parses the text field `numeric` as a
/// number.
std::string printParsingComparator(const Job& job, const std::vector<SortField>& by,
                                   const std::string& numeric);

/// How a reducer works out one column of a group's line.
struct JavaSummary {
    std::string result;      ///< The expression to write.
    std::string declaration; ///< Before the loop over the values. Empty if the column needs no variable.
    std::string update;      ///< Within the loop.
    bool needsCounter = false;
};

/// A reducer's body. `read` gives the expression for a field of the current record. `summarise` is asked about
/// each column that has a field, if the form sums groups up.
std::string printReducer(const Job& job, const std::function<std::string(const std::string&)>& read,
                         const std::function<JavaSummary(const ReduceColumn&)>& summarise,
                         const JavaStyle& style = {});

/// The job with a reducer's form that writes what its combiner's form does: the key, then the aggregates. It
/// groups by the fields that are the same throughout a call of the combiner.
Job combinerAsReducer(Job job);

} // namespace shufflescope
