#pragma once

#include "engine/run/run.h"

namespace shufflescope {

/// A step of the Reduce stage: the call, and how many of its steps are taken once this one is.
struct CallStep {
    CallId call;
    std::size_t taken = 0;
};

CallStep callStep(const Run& run, std::size_t reduceStep);

/// A call's steps, within the Reduce stage. None if the run failed before it.
Range stepsOf(const Run& run, CallId call);

/// How many of a call's steps are among the first `reduceSteps` of the stage.
std::size_t stepsTakenBy(const Run& run, CallId call, std::size_t reduceSteps);

/// The record whose key a call is given.
RecordId openerOf(const Run& run, CallId call);

/// The fields that name a group: those that the grouping compares or, if that is code, the whole key.
Names groupFields(const Run& run);

} // namespace shufflescope
