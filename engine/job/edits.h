#pragma once

#include "engine/job/job.h"

/// Changes to a job that keep the rest of it in step, so that one click never leaves it broken.
namespace shufflescope {

struct KeyMove {
    bool staysInValue = false; ///< The value keeps its copy of the field, for code that reads it there.
    bool keepsRules = false;   ///< The sort, the partitioner and the output columns stay as they were.
};

/// Adds to the end of the key those of the fields that it lacks. Hadoop sorts and groups keys only.
void moveIntoKey(Job& job, const Names& names, KeyMove how = {});

/// Drops from later stages what the fields, the key and the value no longer offer.
void reconcile(Job& job);

Job withoutCombiner(Job job);

void renameField(Job& job, const std::string& from, const std::string& to);

/// A field that joins the key leaves the value and is sorted last; one that leaves the key becomes a value.
void setKey(Job& job, const Names& key);

/// The pattern of an order field: a number or date that is only for sorting a column of text. It takes what
/// number, time or date it can find in a cell, and is missing where there is none.
inline constexpr std::string_view orderPattern = "*";

/// The order field that reads the same cells as a text field. Null if there is none.
const FieldSpec* orderFieldOf(const InputSpec& input, const std::string& text);

/// Hadoop sorts keys only, so fields of the value move into the key. A text field sorts by its order field
/// first.
void setSort(Job& job, const std::vector<SortField>& by);

/// The same for a job that was only guessed. The key becomes the sort's fields, the columns stay in the file's
/// order, and a grouping and a partitioner on the sort's first field go on being that.
void setSortAndFollow(Job& job, const std::vector<SortField>& by);

/// While there is one reducer, a partitioner that followed the grouping goes on following it.
void setGrouping(Job& job, const Names& by);

/// Changes what a Java mapper emits. New fields join the value, and one that is only renamed keeps its roles.
void setEmitted(Job& job, const std::vector<FieldSpec>& fields);

/// The line within a setting's own text, for a place that `locate` may have moved into the job file.
std::size_t lineInSetting(const Job& job, const Place& place);

/// A name such as "field3" that no field of the input has yet.
std::string unusedFieldName(const InputSpec& input);

/// Adds a fixed-width field in place of those that it overlaps. It takes the first one's name and roles.
void addFixedField(Job& job, Range chars, Type type);

/// Changes the format, and gives each field a column or characters to match. `line` is a sample row.
void setFormat(Job& job, Format format, std::string_view line);

} // namespace shufflescope
