#include "views/trace/graph_import_dialog.h"

#include "core/analyses/trace/trace_analysis.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/versions/item_graph.h"
#include "core/engines/versions/requirement_exports.h"
#include "views/shell/reading_choices.h"
#include "views/trace/label_style.h"
#include "views/widgets/parts.h"

#include <QLineEdit>

namespace lw::views {
namespace {

Parameter directionQuestion() {
    return {.key = "edges",
            .label = Tr::tr("Edges are"),
            .help = Tr::tr("Edge lists and tables do not say whether an edge from A to B is also one from B to A."),
            .byDefault = "directed",
            .choices = {{"directed", Tr::tr("directed: from source to target")}, {"undirected", Tr::tr("undirected")}}};
}

QString describeGraph(const QString& title, const graphs::Graph& graph) {
    QStringList lines{QStringList{title, Tr::plural("%Ln {node|nodes}", graph.count(graphs::Kind::Node)),
                                  Tr::plural("%Ln {edge|edges}", graph.count(graphs::Kind::Edge))}
                          .join(" · ")};
    for (const graphs::Kind kind : graphs::kinds) {
        const QStringList names = mapped(graph.attributes[kind], &graphs::Attribute::name);
        if (!names.isEmpty()) {
            lines << (kind == graphs::Kind::Node ? Tr::tr("    Node attributes: %1")
                                                 : Tr::tr("    Edge attributes: %1"))
                         .arg(io::excerpt(names.join(", ")));
        }
    }
    if (!graph.edges.empty()) {
        lines << Tr::tr("    First edge: from %1 to %2")
                     .arg(io::excerpt(graph.id(graph.edges[0].source)), io::excerpt(graph.id(graph.edges[0].target)));
    }
    return lines.join(u'\n');
}

QString describeExport(const QString& title, const graphs::Graph& graph) {
    QStringList lines{QStringList{title, Tr::plural("%Ln {item|items}", graph.count(graphs::Kind::Node)),
                                  Tr::plural("%Ln {link|links}", graph.count(graphs::Kind::Edge))}
                          .join(" · ")};
    lines << Tr::tr("    First item: %1 “%2”").arg(io::excerpt(graph.id(0)), io::excerpt(graph.title(0)));
    return lines.join(u'\n');
}

/// What can be chosen about files that hold requirements, or else about tables of a graph.
Parameters readingQuestions(bool holdsRequirements) {
    if (!holdsRequirements) {
        return Parameters{versions::readAsParameter(), directionQuestion()} + graphs::readingOptions();
    }
    Parameters questions = Parameters{versions::readAsParameter()} + graphs::readingOptions();
    questions.removeIf(
        [](const Parameter& option) { return option.key == keys::source || option.key == keys::target; });
    return questions.first(2) + versions::exportColumnOptions() + questions.sliced(2);
}

/// For when at most one of the two sides has been chosen.
void describeHalf(const graphs::GraphFile& only, bool holdsRequirements, const QVariantMap& settings,
                  QStringList& parts, const Progress& progress) {
    if (!only.path.isEmpty() && holdsRequirements) {
        parts << describeExport(Tr::tr("Requirements"),
                                versions::graphOfItems(versions::readExport({only.path}, settings, parts, progress)));
    } else if (!only.path.isEmpty()) {
        parts << describeGraph(nameOf(graphs::formatOf(only.path)), graphs::readGraph(only, settings, parts, progress));
    }
    parts << Tr::tr("A trace needs an old and a new version. Import the other one next.");
}

} // namespace

GraphImportDialog::GraphImportDialog(Jobs& jobs, QList<store::Input> files, const QVariantMap& settings,
                                     QWidget* parent)
    : QDialog(parent), m_files(std::move(files)), m_banner(new Banner), m_roles(new ParameterForm),
      m_form(new ParameterForm), m_summary(plainLabel()), m_reading(jobs, Jobs::Lane::Long) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import"));
    const bool keepsGraphs =
        std::ranges::any_of(m_files, [](const store::Input& file) { return !file.checksum.isEmpty(); });
    for (const Parameter& option : analyses::settingsOfTheFiles()) {
        m_settings.insert(option.key, keepsGraphs ? settings.value(option.key) : QVariant());
    }
    auto* buttons = dialogButtons(*this, Tr::tr("Import"));
    m_ok = buttons->button(QDialogButtonBox::Ok);
    m_ok->setDefault(true);
    connect(m_form, &ParameterForm::edited, this, [this](const QString& key, const QVariant& value) {
        if (key == directionQuestion().key) {
            m_settings.insert(keys::undirected, value == "undirected");
        } else {
            m_settings.insert(key, value);
            read();
        }
    });
    connect(m_roles, &ParameterForm::edited, this,
            [this](const QString& key, const QVariant& role) { giveRole(key.toInt(), role.toString()); });
    showRoles();
    m_summary->setObjectName("summary");
    m_summary->setAlignment(Qt::AlignTop);

    QVBoxLayout* choices = sectionsOf({sectionOf(Tr::tr("Files"), m_roles), m_form});
    QHBoxLayout* middle =
        rowOf({widgetOf(choices), widgetOf(sectionsOf({sectionOf(Tr::tr("What the files contain"), m_summary)}))});
    middle->setSpacing(spacing::large);
    middle->setStretch(0, 1);
    middle->setStretch(1, 1);
    QVBoxLayout* column = columnOf({m_banner, widgetOf(middle), buttons});
    column->setStretch(1, 1);
    setLayout(padded(column));
    resize((QSize(56, 22) * fontMetrics().height()).boundedTo(parent->window()->size() * 0.95));
    read();
}

void GraphImportDialog::showRoles() {
    Parameters questions;
    for (const store::Input& file : std::as_const(m_files)) {
        Parameter question{.key = QString::number(questions.size()),
                           .label = fontMetrics().elidedText(asMenuText(QFileInfo(file.path).fileName().remove(u'<')),
                                                             Qt::ElideMiddle, 15 * fontMetrics().height()),
                           .help = file.path,
                           .byDefault = file.role,
                           .choices = {{QString(), Tr::tr("Not used")}}};
        for (const analyses::Role& role : analyses::traceInputRoles()) {
            question.choices.append({role.key, role.label});
        }
        questions << question;
    }
    m_roles->present(questions, {});
}

/// A role has one file, so the one that had it gets this one's: choosing the other graph's role swaps them.
void GraphImportDialog::giveRole(qsizetype file, const QString& role) {
    const QString former = m_files[file].role;
    for (store::Input& each : m_files) {
        each.role = !role.isEmpty() && each.role == role ? former : each.role;
    }
    m_files[file].role = role;
    showRoles();
    read();
}

QList<store::Input> GraphImportDialog::inputs() const {
    QList<store::Input> used = m_files;
    used.removeIf([](const store::Input& file) { return file.role.isEmpty(); });
    return used;
}

GraphImportDialog::Preview GraphImportDialog::previewOf(const QList<store::Input>& inputs, const QVariantMap& settings,
                                                        const Progress& progress) {
    Preview preview;
    QStringList parts;
    const Outcome outcome = attempt([&] {
        const graphs::BySide<graphs::GraphFile> files = analyses::graphFilesOf(inputs);
        preview.holdsRequirements = analyses::holdsRequirements(inputs, settings, progress);
        const auto describe = preview.holdsRequirements ? describeExport : describeGraph;

        for (const graphs::Side side : graphs::sides) {
            if (!files[side].path.isEmpty()) {
                const graphs::Format format = graphs::formatOf(files[side].path);
                preview.asksForDirection = preview.asksForDirection || !graphs::statesDirection(format);
            }
        }
        if (!analyses::hasBothVersions(inputs)) {
            const graphs::GraphFile& only = files.original.path.isEmpty() ? files.perturbed : files.original;
            describeHalf(only, preview.holdsRequirements, settings, parts, progress);
            return;
        }
        const analyses::TraceCase source(inputs, settings, nullptr, progress);
        const graphs::BySide<QString> sides = analyses::sideNames();
        parts << describe(sides.original, source.comparison->graph(graphs::Side::Original))
              << describe(sides.perturbed, source.comparison->graph(graphs::Side::Perturbed)) << source.notes;
        preview.seemsUndirected = analyses::seemsUndirected(source);
        if (preview.seemsUndirected) {
            parts << Tr::tr("Every edge runs from a lower id to a higher one, as in the file of an undirected graph.");
        }
        if (source.truth) {
            parts << (source.truth->isPartial() ? Tr::tr("The true links cover only some of the nodes.")
                                                : Tr::tr("The true links cover every node."));
        }
    });
    progress.checkpoint();
    preview.summary = parts.join("\n\n");
    preview.failure = outcome.error ? outcome.error->message() : QString();
    return preview;
}

void GraphImportDialog::read() {
    m_ok->setEnabled(false);
    m_summary->setText(Tr::tr("Reading…"));
    QVariantMap given = m_settings;
    given.removeIf([](QVariantMap::iterator entry) { return entry->isNull(); });
    m_reading.start(
        Tr::tr("Reading"),
        [inputs = inputs(), given](const Progress& progress) { return previewOf(inputs, given, progress); },
        [this, given](const Preview& preview) {
            showQuestions(preview, given);
            present(preview);
        });
}

void GraphImportDialog::showQuestions(const Preview& preview, QVariantMap values) {
    if (preview.seemsUndirected && m_settings[keys::undirected].isNull()) {
        m_settings.insert(keys::undirected, true);
    }
    values.insert(directionQuestion().key, m_settings[keys::undirected].toBool() ? "undirected" : "directed");
    const bool hasChoices = preview.asksForDirection || preview.holdsRequirements || !preview.failure.isEmpty();
    Parameters questions = hasChoices ? readingQuestions(preview.holdsRequirements) : Parameters();
    const bool hasWorkbook = std::ranges::any_of(m_files, [](const store::Input& file) {
        return QFileInfo(file.path).suffix().startsWith(u"xls", Qt::CaseInsensitive);
    });
    questions.removeIf([&](const Parameter& question) { return question.key == keys::sheet && !hasWorkbook; });
    m_form->present(withReadingChoices(questions), values);
    for (QLineEdit* field : m_form->findChildren<QLineEdit*>()) {
        field->setPlaceholderText(Tr::tr("automatic"));
    }
}

void GraphImportDialog::present(const Preview& preview) {
    m_banner->showMessage(Banner::Kind::Failure, preview.failure);

    m_summary->setText(preview.summary);
    m_ok->setEnabled(preview.failure.isEmpty() && !inputs().isEmpty());
    m_ok->setFocus();
}

} // namespace lw::views
