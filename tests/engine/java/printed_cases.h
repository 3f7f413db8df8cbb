#pragma once

#include "tests/engine/java/java_fixture.h"

/// Hands printed hooks to check_printing, which names a file for them in PRINTED_CASES. Otherwise these do
/// nothing.
namespace shufflescope::java {

/// A hook that javac must accept.
void keepPrinted(Hook hook, const Code& code, const Signature& signature);
/// A reducer that must also give these lines, or the exception that this error names, on these records.
void keepPrintedRun(const Code& code, const Signature& signature, const std::vector<TestField>& fields,
                    const std::vector<std::string>& lines, const std::string& error);

} // namespace shufflescope::java
