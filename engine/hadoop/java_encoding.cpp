#include "engine/hadoop/java_encoding.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/java/java.h"

#include <QStringDecoder>

#include <fmt/format.h>

namespace shufflescope::hadoop {

const std::vector<JavaEncoding>& javaEncodings() {
    static const std::vector<JavaEncoding> encodings = [] {
        const std::string anyByte = "..";
        const std::string ibmControls = R"(\x1A\x1C\x7F)"; // IBM's tables have these three in another order.
        const std::string privateUse = R"(\x{E000}-\x{F8FF})";
        std::vector<JavaEncoding> all{
            {"Big5", "x-windows-950", "80|FF"},
            {"cp950", "x-IBM950", "", ibmControls},
            {"Big5-HKSCS", "x-MS950-HKSCS", "",
             privateUse + R"(\x{23DA}\x{23DB}\x{31C0}-\x{31CF}\x{9F96}\x{9F97}\x{9FA6}-\x{9FB3})"},
            {"GBK", "x-mswin-936", "FF"},
            {"GB2312", "GB2312", anyByte, "＇"},
            {"GB18030", "GB18030", "", R"(\x{E78D}-\x{E864}\x{FE10}-\x{FE19}\x{9FB4}-\x{9FBB}\x{1E3F})"},
            {"Shift_JIS", "windows-31j", "", ibmControls},
            {"EUC-JP", "EUC-JP", anyByte, "—〜‖−¢£¬"},
            {"EUC-KR", "EUC-KR", anyByte, "€®㉾"},
            {"windows-949", "x-windows-949", "80|FF"},
            {"cp949", "x-IBM949", "", ibmControls},
            {"windows-874", "x-windows-874", anyByte},
            {"TIS-620", "x-windows-874", anyByte},
            {"macintosh", "x-MacRoman"},
            {"IBM437", "IBM437", "", ibmControls + "µ"},
            {"IBM850", "IBM850", "", ibmControls},
            {"IBM852", "IBM852", "", ibmControls + "¬"},
            {"IBM866", "IBM866", "", ibmControls}};
        for (const char* name : {"US-ASCII", "KOI8-R", "KOI8-U"})
            all.push_back({name, name});
        for (const int part : {1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 15})
            all.push_back({fmt::format("ISO-8859-{}", part), fmt::format("ISO-8859-{}", part)});
        for (int page = 1250; page <= 1258; ++page)
            all.push_back({fmt::format("windows-{}", page), fmt::format("windows-{}", page), anyByte});
        return all;
    }();
    return encodings;
}

std::string encodingObject(const std::string& name) {
    if (looseName(name).starts_with("utf16") || looseName(name).starts_with("utf32"))
        throw settingError(
            "input.encoding",
            fill(Tr::tr("Hadoop cannot find the line ends of %1 text. Save the input as UTF-8."), name));
    // Some tables have no standard name.
    const auto standardName = [](const std::string& alias) {
        const QStringDecoder decoder(alias.c_str());
        return looseName(decoder.name() ? decoder.name() : alias);
    };
    const std::string wanted = standardName(name);
    for (const JavaEncoding& encoding : javaEncodings())
        if (standardName(encoding.name) == wanted)
            return fmt::format("new Encoding({}, {}, {})", java::literal(encoding.charset),
                               java::literal(encoding.bytes), java::literal(encoding.characters));
    throw settingError(
        "input.encoding",
        fill(Tr::tr("Java may read other characters from %1 text. Save the input as UTF-8."), excerpt(name)));
}

} // namespace shufflescope::hadoop
