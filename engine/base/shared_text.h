#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>

namespace shufflescope {

/// An optional string whose copies share their bytes, for large text in a value that is copied often.
class SharedText {
public:
    SharedText() = default;
    template <std::convertible_to<std::optional<std::string>> Text>
    SharedText(Text text) {
        if (std::optional<std::string> given = std::move(text))
            text_ = std::make_shared<const std::string>(std::move(*given));
    }

    explicit operator bool() const { return has_value(); }
    bool has_value() const { return text_ != nullptr; }
    const std::string& operator*() const { return *text_; }
    const std::string* operator->() const { return text_.get(); }
    std::optional<std::string> copy() const { return text_ ? std::optional(*text_) : std::nullopt; }

    bool operator==(const SharedText& other) const {
        return text_ == other.text_ || (text_ && other.text_ && *text_ == *other.text_);
    }

private:
    std::shared_ptr<const std::string> text_;
};

} // namespace shufflescope
