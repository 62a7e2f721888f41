#pragma once

#include "core/project/project.h"
#include "core/project/requirements/import_plan.h"
#include "core/project/requirements/item_store.h"
#include "core/project/requirements/link_edits.h"
#include "core/project/requirements/review.h"
#include "tests/support/files.h"

namespace lw::test {

inline requirements::Item itemOf(const QString& id, const QString& text, const QString& source = "set") {
    return {.key = {.source = source, .id = id}, .text = text};
}

inline project::Ends between(const QString& from, const QString& to) {
    return {.from = {.source = "set", .id = from}, .to = {.source = "set", .id = to}};
}

/// A new project with the items A to D of the source "set".
class ScratchProject {
public:
    ScratchProject() {
        reopen(project::Project::Access::Create);
        import({.items = {itemOf("A", "red apple pie"), itemOf("B", "red apple tart"), itemOf("C", "red apple"),
                          itemOf("D", "green apple juice")}});
    }

    QString path() const { return folder.path("work.linkwright"); }
    const project::ProjectState& state() const { return file->state(); }

    void reopen(project::Project::Access access = project::Project::Access::Write) {
        file.reset();
        file = std::make_unique<project::Project>(path(), access, Progress());
        file->setAuthor("analyst");
    }
    void perform(const project::Edit& edit) { file->perform("step", edit, Progress()); }
    void undo() { file->undo(Progress()); }
    void redo() { file->redo(Progress()); }

    project::ImportSummary import(const requirements::Contents& contents, const QString& source = "set") {
        const auto import = std::make_shared<const project::Import>(project::Import{contents, source, "file.csv"});
        const project::ImportSummary summary = project::summarize(state(), *import, Progress());
        perform(project::importContents(import));
        return summary;
    }
    void decide(const QString& from, const QString& to, Verdict verdict, const QString& type = {}) {
        perform(project::decideLinks({{.link = {between(from, to), requirements::LinkType(type)}}}, verdict));
    }

    const project::LinkDecision* on(const QString& from, const QString& to) const {
        return state().review->on(project::subjectOf(between(from, to)));
    }
    Verdict verdict(const QString& from, const QString& to) const { return project::verdictOf(on(from, to)); }
    QString textOf(const QString& id) const { return state().items->find({"set", id})->item.text; }
    /// "AB C D".
    QString clusters() const {
        const project::Review& review = *state().review;
        QStringList all(qsizetype(review.clusters().count()));
        for (const requirements::ItemIndex item : review.items()->indices()) {
            all[qsizetype(review.clusters().clusterOf(item))] += review.items()->label(item);
        }
        return all.join(u' ');
    }

    Scratch folder;
    std::unique_ptr<project::Project> file;
};

} // namespace lw::test
