#pragma once

#include "core/analyses/requirements/import/import_plan.h"
#include "core/analyses/requirements/review/link_edits.h"
#include "core/analyses/requirements/review/review.h"
#include "core/store/item_store.h"
#include "core/store/project.h"
#include "tests/support/files.h"

namespace lw::test {

inline requirements::Item itemOf(const QString& id, const QString& text, const QString& source = "set") {
    return {.key = {.source = source, .id = id}, .text = text};
}

inline analyses::Ends between(const QString& from, const QString& to) {
    return {.from = {.source = "set", .id = from}, .to = {.source = "set", .id = to}};
}

/// A new project with the items A to D of the source "set".
class ScratchProject {
public:
    ScratchProject() {
        reopen(store::Project::Access::Create);
        import({.items = {itemOf("A", "red apple pie"), itemOf("B", "red apple tart"), itemOf("C", "red apple"),
                          itemOf("D", "green apple juice")}});
    }

    QString path() const { return folder.path("work.linkwright"); }
    const store::ProjectState& state() const { return file->state(); }

    /// Each follows on the last, as in the window.
    const analyses::SharedReview& review() const { return latestReview = analyses::Review::of(state(), latestReview); }

    void reopen(store::Project::Access access = store::Project::Access::Write) {
        file.reset();
        file = std::make_unique<store::Project>(path(), access, Progress());
        file->setAuthor("analyst");
    }
    void perform(const store::Edit& edit) { file->perform("step", edit, Progress()); }
    void undo() { file->undo(Progress()); }
    void redo() { file->redo(Progress()); }

    analyses::ImportSummary import(const requirements::Contents& contents, const QString& source = "set") {
        const auto import = std::make_shared<const analyses::Import>(analyses::Import{contents, source, "file.csv"});
        const analyses::ImportSummary summary = analyses::summarize(state(), *import, Progress());
        perform(analyses::importContents(import));
        return summary;
    }
    void decide(const QString& from, const QString& to, Verdict verdict, const QString& type = {}) {
        perform(analyses::decideLinks({{.link = {between(from, to), requirements::LinkType(type)}}}, verdict));
    }

    const analyses::LinkDecision* on(const QString& from, const QString& to) const {
        return review()->on(analyses::subjectOf(between(from, to)));
    }
    Verdict verdict(const QString& from, const QString& to) const { return analyses::verdictOf(on(from, to)); }
    QString textOf(const QString& id) const { return state().items->find({"set", id})->item.text; }
    /// "AB C D".
    QString clusters() const {
        const analyses::Review& review = *this->review();
        QStringList all(qsizetype(review.clusters().count()));
        for (const requirements::ItemIndex item : review.items()->indices()) {
            all[qsizetype(review.clusters().clusterOf(item))] += review.items()->label(item);
        }
        return all.join(u' ');
    }

    Scratch folder;
    std::unique_ptr<store::Project> file;
    mutable analyses::SharedReview latestReview;
};

} // namespace lw::test
