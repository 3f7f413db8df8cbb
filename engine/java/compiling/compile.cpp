#include "engine/java/compiling/compiler.h"

namespace shufflescope::java {
namespace {

const char* jobKeyOf(Hook hook) {
    constexpr std::array keys{"map.where",  "map.java",    "partition.java", "sort.java",
                              "group.java", "reduce.java", "combine.java"};
    return keys[static_cast<std::size_t>(hook)];
}

ProgramPtr compileNoting(Hook hook, const Code& code, const Signature& signature, CheckedHook* checked) {
    const auto program = std::make_shared<Program>();
    const bool reduces = hook == Hook::Reducer;
    program->signature = signature;
    program->body = {jobKeyOf(hook), code.body};
    program->state = {"reduce.state", reduces ? code.state : ""};
    program->cleanup = {"reduce.cleanup", reduces ? code.cleanup : ""};

    const std::array routines{std::pair(&program->state, &Compiler::state),
                              std::pair(&program->body, &Compiler::body),
                              std::pair(&program->cleanup, &Compiler::cleanup)};
    std::array<Syntax, routines.size()> ownTrees;
    auto& trees = checked != nullptr ? checked->trees : ownTrees;
    for (const bool recording : {false, true}) {
        Compiler compiler(*program, hook, recording, recording ? nullptr : checked);
        for (std::size_t i = 0; i < routines.size(); ++i) {
            const auto [routine, compileRoutine] = routines[i];
            try {
                if (!recording)
                    trees[i] = hook == Hook::Filter && routine == &program->body
                                   ? parseCondition(routine->source)
                                   : parseBody(routine->source);
                (recording ? routine->recording : routine->plain) = (compiler.*compileRoutine)(trees[i]);
            } catch (const Fault& fault) {
                throw Refusal(routine->errorOf(fault), fault.answers);
            }
        }
    }
    return program;
}

} // namespace

ProgramPtr compile(Hook hook, const Code& code, const Signature& signature) {
    return compileNoting(hook, code, signature, nullptr);
}

CheckedHook::CheckedHook(Hook hook, const Code& code, const Signature& signature) {
    program = compileNoting(hook, code, signature, this);
}

} // namespace shufflescope::java
