#pragma once

#include "engine/java/java.h"
#include "engine/job/job.h"

/// The Java that a job holds, hook by hook.
namespace shufflescope {

inline constexpr std::array allHooks{java::Hook::Filter,  java::Hook::Mapper, java::Hook::Partitioner,
                                     java::Hook::Sort,    java::Hook::Group,  java::Hook::Reducer,
                                     java::Hook::Combiner};

java::Signature signatureOf(const Job& job);

/// Null if the job has no Java for this hook. Throws if the code is wrong.
java::ProgramPtr compileHook(const Job& job, java::Hook hook);

/// What the job could say, in its [java] table, to get past the first fault in its code. Usually nothing.
std::vector<java::Answer> answersFor(const Job& job);
void giveAnswer(Job& job, const java::Answer& answer);

/// Empty if the hook is a form. formAsJava, in engine/trace/form_java.h, writes a form as Java.
const std::string& javaOf(const Job& job, java::Hook hook);

/// The fields of the key, then the other fields of the value.
Names recordFields(const Job& job);

/// Gives a hook this code in place of its form or, if it is empty, the default form.
void setJava(Job& job, java::Hook hook, const std::string& code);

} // namespace shufflescope
