#include "engine/hadoop/project_folder.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <QFile>

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ProjectFolder : public testing::Test {
protected:
    /// Returns what the export says.
    Names exportGroupedBy(Names fields) const {
        Job job = keyJob("a,b\n", {{"k"}, {"n"}});
        job.group = groupBy(std::move(fields));
        Progress progress;
        Names notes;
        for (const QString& note :
             writeProject(hadoop::projectOf(traceOf(job), progress), job, folder.path(), Existing::Replace))
            notes.push_back(note.toStdString());
        return notes;
    }

    ScratchFolder folder;
    QString grouping = "src/main/java/job/GroupingComparator.java";
};

TEST_F(ProjectFolder, ItsOwnFilesAreReplacedAndRemovedWithoutAWord) {
    EXPECT_THAT(exportGroupedBy({"k"}), IsEmpty());
    EXPECT_THAT(exportGroupedBy({"k", "n"}), IsEmpty());
    EXPECT_THAT(folder.read(grouping), HasSubstr("a.n"));
    EXPECT_THAT(exportGroupedBy({}), IsEmpty());
    EXPECT_FALSE(QFile::exists(folder.path(grouping)));
}

TEST_F(ProjectFolder, AClassThatItDidNotWriteStays) {
    folder.write(grouping, "mine");
    for (int round = 0; round < 2; ++round)
        EXPECT_THAT(exportGroupedBy({}), ElementsAre(HasSubstr("GroupingComparator.java was not as")));
    EXPECT_EQ(folder.read(grouping), "mine");
}

TEST_F(ProjectFolder, AnEditedClassStays) {
    exportGroupedBy({"k"});
    const std::string edited = folder.read(grouping) + "// mine\n";
    folder.write(grouping, edited);
    EXPECT_THAT(exportGroupedBy({}), ElementsAre(HasSubstr("so it stays")));
    EXPECT_EQ(folder.read(grouping), edited);
}

TEST_F(ProjectFolder, EachVersionOfAUsersFileIsCopiedBeforeItIsReplaced) {
    folder.write("pom.xml", "first");
    EXPECT_THAT(exportGroupedBy({}), ElementsAre(HasSubstr("kept as pom.xml.bak")));
    folder.write("pom.xml", "second");
    EXPECT_THAT(exportGroupedBy({}), ElementsAre(HasSubstr("kept as pom.xml.2.bak")));
    EXPECT_EQ(folder.read("pom.xml.bak"), "first");
    EXPECT_EQ(folder.read("pom.xml.2.bak"), "second");
    EXPECT_THAT(folder.read("pom.xml"), HasSubstr("<project"));
}

} // namespace
} // namespace shufflescope::test
