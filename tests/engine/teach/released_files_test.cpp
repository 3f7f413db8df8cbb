#include "engine/job/job_file.h"
#include "engine/teach/lesson.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

/// The files in tests/released were saved by the release that their folder names. They are never edited.
namespace shufflescope::test {
namespace {

const QString releasedFolder = RELEASED_FOLDER "/0.1.0";

TEST(ReleasedFiles, AJobOpensWholeAndWritesWhatItWrote) {
    for (const auto& [name, output] :
         {std::pair("forms.toml", "north|3.0|2024-03-13|d\nsouth|12.25|2024-03-01|b;c\n"),
          {"java.toml", "wind\t1\nrain\t3\ncalls\t2\nsea\t1\ncalls\t1\n"}}) {
        const QString path = releasedFolder + u'/' + name;
        const Job job = readJob(path);
        EXPECT_EQ(outputOf(job), output);
        EXPECT_EQ(formatJob(job, releasedFolder), readFile(path));
    }
}

TEST(ReleasedFiles, ALessonOpensWhole) {
    const Lesson lesson = readLesson(releasedFolder + "/lesson.toml").value();
    ASSERT_EQ(lesson.scenes.size(), 5U);
    std::vector<std::string> claimed;
    std::vector<std::string> written;
    for (const LessonScene& scene : lesson.scenes) {
        if (scene.claims.output) {
            claimed.push_back(*scene.claims.output);
            written.push_back(outputOf(scene.job));
        }
    }
    EXPECT_THAT(claimed, testing::SizeIs(4));
    EXPECT_EQ(written, claimed);
}

} // namespace
} // namespace shufflescope::test
