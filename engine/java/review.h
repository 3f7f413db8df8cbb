#pragma once

#include "engine/data/loss_kind.h"
#include "engine/java/java.h"

#include <map>
#include <optional>

/// Reads a hook's code without running it: where things stand, what may go wrong, and small changes that keep
/// the rest of the text as it is. Each function throws what compile() throws.
namespace shufflescope::java {

/// The setting that holds a hook's body, such as "sort.java".
const std::string& settingOf(const Program& program);

struct HookCode {
    Hook hook;
    Code code;
    Signature signature;
};

/// New text for a stretch of bytes.
struct Edit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// The edits must not overlap.
std::string edited(std::string code, std::vector<Edit> edits);
bool compiles(const HookCode& code);

/// The line of the body that first reads one of these fields or, failing that, of its first statement.
std::size_t lineReading(const HookCode& code, const std::vector<std::string>& fields, bool afterLoop);

/// An expression of a comparator that can lose the difference between two keys.
struct Loss {
    LossKind kind;
    std::size_t line = 0;
    std::string expression;
    Edit mend; ///< Compares the same things exactly.
};

std::vector<Loss> possibleLosses(const HookCode& comparator);
std::string withoutLosses(const std::string& body, std::span<const Loss> losses);

/// The body with `x > y ? 1 : -1` and its kin as `Integer.compare(x, y)`.
std::optional<std::string> withTiesEqual(const HookCode& comparator);

/// The body with `a.field.compareTo(b.field)` comparing the numbers that the texts hold.
std::optional<std::string> withFieldParsed(const HookCode& comparator, const std::string& field, Type type);

/// The return statement that ends a body.
struct LastReturn {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string value;
    bool isOnlyReturn = false;
    /// What the code calls the hook's own parameters, such as "a" or "numPartitions", where that differs.
    std::map<std::string, std::string> names;
};

std::optional<LastReturn> lastReturnOf(const HookCode& code);

/// The body with two loops over the values as one, if neither uses what the other works out.
std::optional<std::string> withLoopsJoined(const HookCode& reducer);

/// The code with a variable for each field that it reads from a kept key or value.
std::optional<Code> withFieldsCopied(const HookCode& reducer);

} // namespace shufflescope::java
