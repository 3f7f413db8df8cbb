#include "engine/java/java.h"
#include "tests/engine/java/java_fixture.h"

namespace shufflescope::java {
namespace {

/// The first byte picks the hook and whether the path is recorded. Form feeds part the body, state and cleanup.
void compileAndRun(std::string_view input) {
    static const TestRecords records = [] {
        TestRecords made(
            {textField("name", {"a,b", "é\xFF😀", ""}), intField("year", {1990, std::nullopt, -1})},
            {{"price", Type::Double, {Value::ofDouble(0.5), Value(), Value::ofDouble(-0.0)}}});
        made.signature.emitted = {{"word", Type::Text}, {"day", Type::Date}};
        return made;
    }();
    const auto choice = static_cast<unsigned char>(input[0]);
    const auto hook = static_cast<Hook>(choice % 6);
    Code code;
    for (std::string* part : {&code.body, &code.state, &code.cleanup}) {
        input.remove_prefix(input.empty() ? 0 : 1);
        *part = input.substr(0, input.find('\f'));
        input.remove_prefix(part->size());
    }

    Machine machine = records.machine(hook, code);
    errorFrom([&] { print(hook, code, records.signature); });
    std::vector<PathStep> path;
    machine.record(choice / 6 % 2 == 1 ? &path : nullptr);
    const Write write = [](std::span<const Value> values, std::size_t) {
        for (const Value& value : values)
            hashCode(value); // Reads every byte, for the sanitizer to check.
    };
    const std::array group{RecordId(0), RecordId(1), RecordId(2)};
    for (const RecordId record : group) {
        switch (hook) {
        case Hook::Filter: machine.filter(record); break;
        case Hook::Mapper: machine.map(record, [&](std::span<const Value> values) { write(values, 0); }); break;
        case Hook::Partitioner: machine.partition(record, 3); break;
        case Hook::Reducer: machine.reduce(group, write); break;
        default: machine.compare(record, group[0]);
        }
    }
    if (hook == Hook::Reducer)
        machine.cleanUp(write);
}

} // namespace
} // namespace shufflescope::java

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace shufflescope::java;
    if (size > 0)
        errorFrom([&] { compileAndRun({reinterpret_cast<const char*>(data), size}); });
    return 0;
}
