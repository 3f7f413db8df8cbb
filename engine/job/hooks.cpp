#include "engine/job/hooks.h"

#include <algorithm>

namespace shufflescope {
namespace {

std::vector<java::FieldDecl> declare(const std::vector<FieldSpec>& fields) {
    std::vector<java::FieldDecl> declared(fields.size());
    std::ranges::transform(fields, declared.begin(), [](const FieldSpec& field) {
        return java::FieldDecl{field.name, field.type};
    });
    return declared;
}

std::vector<FieldSpec> mappedNamed(const Job& job, const Names& names) {
    const std::vector<FieldSpec> all = mappedFields(job);
    std::vector<FieldSpec> fields;
    for (const std::string& name : names)
        if (const auto found = std::ranges::find(all, name, &FieldSpec::name); found != all.end())
            fields.push_back({found->name, found->type});
    return fields;
}

} // namespace

java::Signature signatureOf(const Job& job) {
    return {declare(inputFields(job.input)),
            declare(job.map.java().fields),
            declare(mappedNamed(job, job.map.key)),
            declare(mappedNamed(job, job.map.value)),
            job.java.fields,
            job.java.assume};
}

const std::string& javaOf(const Job& job, java::Hook hook) {
    switch (hook) {
    case java::Hook::Filter: return job.map.where;
    case java::Hook::Mapper: return job.map.java().code;
    case java::Hook::Partitioner: return job.partition.java().code;
    case java::Hook::Sort: return job.sort.java().code;
    case java::Hook::Group: return job.group.java().code;
    case java::Hook::Combiner: return job.combine.java().code;
    case java::Hook::Reducer: return job.reduce.java().code;
    }
    Q_UNREACHABLE();
}

java::ProgramPtr compileHook(const Job& job, java::Hook hook) {
    if (javaOf(job, hook).empty())
        return nullptr;
    const bool reducer = hook == java::Hook::Reducer;
    return java::compile(
        hook,
        {javaOf(job, hook), reducer ? job.reduce.java().state : "", reducer ? job.reduce.java().cleanup : ""},
        signatureOf(job));
}

std::vector<java::Answer> answersFor(const Job& job) {
    try {
        for (const java::Hook hook : allHooks)
            compileHook(job, hook);
    } catch (const java::Refusal& refusal) {
        return refusal.answers;
    }
    return {};
}

void giveAnswer(Job& job, const java::Answer& answer) {
    if (answer.field.empty()) {
        if (!contains(job.java.assume, answer.entry))
            job.java.assume.push_back(answer.entry);
        return;
    }
    // An earlier answer may be there, from when the field had another type.
    std::erase_if(job.java.fields,
                  [&](const std::string& entry) { return entry.substr(entry.find(' ') + 1) == answer.field; });
    job.java.fields.push_back(answer.entry);
}

void setJava(Job& job, java::Hook hook, const std::string& code) {
    const auto set = [&code](auto& spec) {
        if (code.empty())
            spec.rule = {};
        else
            spec.editJava().code = code;
    };
    switch (hook) {
    case java::Hook::Filter: job.map.where = code; break;
    case java::Hook::Mapper:
        if (!job.map.isJava())
            job.map.rule = MapByJava{.fields = mappedNamed(job, recordFields(job))};
        set(job.map);
        break;
    case java::Hook::Partitioner: set(job.partition); break;
    case java::Hook::Sort: set(job.sort); break;
    case java::Hook::Group: set(job.group); break;
    case java::Hook::Combiner: set(job.combine); break;
    case java::Hook::Reducer: set(job.reduce); break;
    }
}

Names recordFields(const Job& job) {
    Names names = job.map.key;
    std::ranges::copy_if(job.map.value, std::back_inserter(names),
                         [&](const std::string& name) { return !contains(job.map.key, name); });
    return names;
}

} // namespace shufflescope
