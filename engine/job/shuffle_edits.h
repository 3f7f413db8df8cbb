#pragma once

#include "engine/job/job.h"

/// Changes to the combiner and to a mapper of words. Like those of edits.h, they keep the job whole.
namespace shufflescope {

/// Gives a job that has no combiner one that sums its numbers, and keeps the least of its other values.
void addCombiner(Job& job);

/// Leaves a combiner's form with exactly one aggregate for each field of the value.
void reconcileCombiner(Job& job);

/// Whether a combiner can write this aggregate of a field back into the field.
bool keepsType(Aggregate aggregate, Type type);
/// How a combiner's form writes one aggregate of a value field.
ReduceColumn combinerColumn(Aggregate aggregate, const std::string& field);
/// The aggregates that keep a field's type, with the usual one first.
std::vector<ReduceColumn> combinerChoices(const Job& job, const std::string& field);

/// The input's fields that can be split into words.
Names wordFields(const Job& job);
/// Has the mapper emit each word of this field or, if it is empty, each row.
void setWords(Job& job, const std::string& field);
/// Gives a mapper of words another field, if its own is gone or is no longer text.
void reconcileWords(Job& job);

} // namespace shufflescope
