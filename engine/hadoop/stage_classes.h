#pragma once

#include "engine/hadoop/java_fields.h"
#include "engine/hadoop/template.h"
#include "engine/java/java.h"

namespace shufflescope::hadoop {

/// Writes the Java class of each stage, from its form or its own checked Java. The trace must have records.
class StageClasses {
public:
    explicit StageClasses(const Trace& trace);

    std::string key() const { return tuple("JobKey", key_); }
    std::string value() const { return tuple("JobValue", value_); }
    std::string mapper();
    std::string partitioner(Progress& progress);
    std::string sortComparator();
    std::string combiner();
    std::string groupingComparator();
    std::string reducer();

    /// The version of Java that the classes written so far need.
    int release() const { return release_; }

private:
    std::string tuple(const std::string& name, const JavaFields& fields) const;
    java::Printed printed(java::Hook hook);
    /// "key.year", or "value.temp".
    std::string member(const std::string& name) const;
    Blanks ranges(Progress& progress) const;
    /// The body of a reducer with the form that `job` has.
    std::string formReducer(const Job& job) const;

    const Trace& trace_;
    const Job& job_;
    JavaFields key_;
    JavaFields value_;
    int release_ = 8;
};

} // namespace shufflescope::hadoop
