#include "engine/teach/one_file.h"

#include "engine/export/export.h"
#include "engine/job/toml_table.h"

#include <QFileInfo>

#include <sstream>

namespace shufflescope {

Job withDataInside(Job job, Progress& progress) {
    constexpr std::size_t mostBytes = std::size_t{4} << 20;
    const std::vector<QString> files = listInputFiles(job.source.paths);
    const Error tooMuch(Tr::tr("Only one input file, of at most 4 MB, can go inside a job or a lesson."));
    if (files.size() > 1 || (!files.empty() && std::cmp_greater(QFileInfo(files[0]).size(), mostBytes)))
        throw Error(tooMuch);
    const SourcePtr source = loadSource(job.source, progress);
    const std::string_view text = sampleText(*source);
    if (text.size() > mostBytes)
        throw Error(tooMuch);
    if (!QByteArrayView(text.data(), std::ssize(text)).isValidUtf8())
        throw Error(Tr::tr("The data is not UTF-8 text. Set its encoding first."));
    job.source = {.text = std::string(text)};
    return job;
}

void saveLessonWithData(const Lesson& lesson, const QString& path, Progress& progress) {
    const Job& first = lesson.scenes.front().job;
    std::string text = readTomlText(lesson.file);
    if (!first.source.text) {
        for (const LessonScene& scene : lesson.scenes)
            if (scene.job.source != first.source)
                throw Error(Tr::tr("Only one input file, of at most 4 MB, can go inside a job or a lesson."));
        toml::table file = parseToml(text, lesson.file);
        toml::table& input = *file["input"].as_table();
        input.erase("path");
        input.erase("encoding");
        input.insert_or_assign("text", *withDataInside(first, progress).source.text);
        text = (std::ostringstream() << file << '\n').str();
    }
    // The copy has lost the author's comments, so it never replaces the original.
    protectInputs({.source = first.source, .origin = {lesson.file}}, path);
    writeFile(path, [&](const Sink& sink) { sink(text); });
}

} // namespace shufflescope
