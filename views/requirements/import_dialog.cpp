#include "views/requirements/import_dialog.h"

#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/requirements/baselines/baseline_changes.h"
#include "core/analyses/requirements/import/baseline_import.h"
#include "core/analyses/requirements/search/item_rows.h"
#include "core/io/xlsx/xlsx_workbook.h"
#include "views/shell/reading_choices.h"
#include "views/widgets/parts.h"

#include <QScrollArea>

namespace lw::views {
namespace {

Parameter sourceParameter(const store::ProjectState& state, const QString& fresh, const QString& current) {
    Parameter parameter{
        .key = keys::source,
        .label = Tr::tr("Source"),
        .help = Tr::tr("A source is the tracker or document that the items come from, and ids are unique within it. A "
                       "newer export updates the items of its own source and never those of another."),
        .byDefault = current};
    parameter.choices.append({.key = fresh, .label = Tr::tr("Add as %1").arg(fresh)});
    for (const QString& source : state.items->sources()) {
        parameter.choices.append({.key = source, .label = Tr::tr("Update %1").arg(source)});
    }
    return parameter;
}

Parameter sourceNameParameter(const QString& name) {
    return {.key = "source-name",
            .label = Tr::tr("Name of the source"),
            .help = Tr::tr("Decisions name an item by its source and id, so this cannot be changed later."),
            .byDefault = name};
}

/// A file that was imported before adds no baseline, so then the name goes to the earlier one.
store::Edit namingImport(const QString& batch, const QString& checksum, const QString& name) {
    return {[=](store::Draft& draft) {
        QHash<QString, QString> names;
        QString earlier;
        for (const store::Baseline& baseline : draft.state.items->baselines().all()) {
            if (baseline.batch == batch) {
                names.insert(baseline.id, name);
            } else if (baseline.checksum == checksum) {
                earlier = baseline.id;
            }
        }
        return analyses::nameBaselines(names.isEmpty() ? QHash<QString, QString>{{earlier, name}} : names).apply(draft);
    }};
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, QString path, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_path(std::move(path)),
      m_newSource(analyses::newSourceFor(m_workspace.state(), m_path)), m_heading(headingLabel({})),
      m_banner(new Banner), m_form(new ParameterForm), m_table(new ResultTable(m_workspace.jobs(), Tr::tr("Preview"))),
      m_leftOut(new ResultTable(m_workspace.jobs(), Tr::tr("Left out"))), m_change(new ChangePane(m_workspace.jobs())),
      m_summary(plainLabel()), m_working(m_workspace.jobs(), Jobs::Lane::Long),
      m_listingSheets(m_workspace.jobs(), Jobs::Lane::Long) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import"));
    arrangeParts();
    connect(m_form, &ParameterForm::edited, this, &ImportDialog::choose);
    connect(m_table, &ResultTable::selectionChanged, this, &ImportDialog::showChange);
    connect(m_change, &ChangePane::corrected, this, [this](const graphs::Pin& pin) {
        m_corrections.push_back(pin);
        m_follows = true;
        preview();
    });
    read();
    listSheets();
}

void ImportDialog::listSheets() {
    if (std::ranges::count(requirements::readingOptionsFor(m_path), keys::sheet, &Parameter::key) == 0) {
        return;
    }
    m_listingSheets.start(
        {},
        [path = m_path](const Progress& progress) {
            return mapped(io::Workbook(path, progress).sheets(), &io::Workbook::Sheet::name);
        },
        [this](QStringList names) {
            m_sheets = std::move(names);
            presentChoices();
        },
        // Reading the file says what is wrong with it.
        [](const Outcome&) {});
}

void ImportDialog::arrangeParts() {
    auto* buttons = dialogButtons(*this, Tr::tr("Import"));
    m_ok = buttons->button(QDialogButtonBox::Ok);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_summary->setObjectName("summary");

    auto* choices = new QScrollArea;
    choices->setAccessibleName(Tr::tr("How the file is read"));
    choices->setFrameShape(QFrame::NoFrame);
    choices->setFocusPolicy(Qt::NoFocus);
    choices->setWidgetResizable(true);
    choices->setWidget(m_form);
    QVBoxLayout* contents = columnOf({m_table, m_leftOut, m_change});
    contents->setStretch(0, 3);
    contents->setStretch(1, 2);
    m_leftOut->hide();
    QHBoxLayout* middle = rowOf({choices, widgetOf(contents)});
    middle->setSpacing(spacing::large);
    middle->setStretch(0, 2);
    middle->setStretch(1, 6);

    QVBoxLayout* column = columnOf({m_heading, m_banner, widgetOf(middle), m_summary, buttons});
    column->setStretch(2, 1);
    column->setSpacing(spacing::medium);
    setLayout(padded(column));
    m_ok->setDefault(true);
    resize((QSize(88, 44) * fontMetrics().height()).boundedTo(parentWidget()->window()->size() * 0.95));
}

void ImportDialog::read() {
    m_document.reset();
    m_import.reset();
    m_ok->setEnabled(false);
    m_heading->setText(QFileInfo(m_path).fileName());
    m_table->setRows(nullptr);
    m_leftOut->hide();
    m_table->setEmptyText(Tr::tr("Reading…"));
    m_working.start(
        Tr::tr("Reading"),
        [path = m_path, options = m_options](const Progress& progress) {
            return requirements::readDocument(path, options, progress);
        },
        [this](std::shared_ptr<const requirements::Document> document) {
            m_document = std::move(document);
            m_mapping = analyses::rememberedMapping(m_workspace.state(), *m_document);
            m_heading->setText(Tr::plural("%1 · %2 · %Ln {row|rows}", m_document->recordCount())
                                   .arg(QFileInfo(m_path).fileName(), m_document->formatName()));
            preview();
        },
        [this](const Outcome& outcome) { showFailure(outcome); });
}

void ImportDialog::preview() {
    m_ok->setEnabled(false);
    m_working.start(
        Tr::tr("Reading"),
        [state = m_workspace.state(), choices = analyses::ImportChoices{.document = m_document,
                                                                        .path = m_path,
                                                                        .mapping = m_mapping,
                                                                        .source = m_source,
                                                                        .follows = m_follows,
                                                                        .corrections = m_corrections,
                                                                        .isComplete = m_isComplete,
                                                                        .batch = m_batch}](const Progress& progress) {
            return previewImport(state, choices, progress);
        },
        [this](const ImportPreview& preview) { showPreview(preview); },
        [this](const Outcome& outcome) { showFailure(outcome); });
}

void ImportDialog::showPreview(const ImportPreview& preview) {
    m_choices = preview.choices;
    if (preview.error) {
        showFailure({.error = preview.error});
        return;
    }
    m_import = preview.prepared.import;
    m_edit = preview.prepared.edit;
    m_canFollow = !preview.prepared.found.isEmpty() || !m_corrections.empty();
    const analyses::ImportSummary& summary = preview.prepared.summary;
    m_shownComplete = summary.isUpdate ? std::optional(summary.isComplete) : std::nullopt;
    m_banner->showMessage(Banner::Kind::Warning, summary.rollback);
    m_table->setEmptyText(Tr::tr("The file has no items and no links."));
    m_table->setRows(preview.rows);
    m_leftOut->setRows(preview.leftOut);
    m_leftOut->setVisible(preview.leftOut->count() > 0);
    m_summary->setText(preview.prepared.lines.join(u'\n'));
    m_ok->setEnabled(preview.rows->count() > 0);
    if (!m_form->focusWidget()) {
        m_ok->setFocus();
    }
    showChange();
    presentChoices();
}

void ImportDialog::showFailure(const Outcome& outcome) {
    m_import.reset();
    m_banner->showMessage(Banner::Kind::Failure,
                          outcome.error ? outcome.error->message() : Tr::tr("Reading was cancelled."));
    m_table->setEmptyText({});
    m_table->setRows(nullptr);
    m_summary->clear();
    presentChoices();
}

void ImportDialog::showChange() {
    const auto rows = m_table->rowsAs<analyses::ItemRows>();
    if (const auto row = m_table->currentRow(); m_import && rows && row) {
        m_change->present(m_workspace.state(), *m_import, rows->at(*row), m_corrections);
    } else {
        m_change->dismiss();
    }
}

void ImportDialog::presentChoices() {
    Parameters parameters;
    if (m_document) {
        parameters << m_choices;
        const QString source = m_import ? m_import->source : m_source;
        if (!m_workspace.state().items->rows().empty()) {
            parameters << sourceParameter(m_workspace.state(), m_newSource, source);
        }
        if (m_import && !m_import->contents.items.empty() && source == m_newSource) {
            parameters << sourceNameParameter(m_newSource);
        }
        if (m_import && m_shownComplete) {
            parameters.emplace_back(analyses::completeParameter()).byDefault = *m_shownComplete;
        }
        if (m_import) {
            parameters.emplace_back(analyses::baselineNameParameter()).byDefault = m_baselineName;
        }
        if (m_import && m_canFollow) {
            parameters.append(analyses::followParameter());
            parameters.back().byDefault = m_follows.value_or(!m_import->renumbering.isEmpty());
        }
    }
    QVariantMap values = m_mapping;
    values.insert(m_options);
    m_form->present(parameters << withReadingChoices(requirements::readingOptionsFor(m_path), m_sheets), values);
}

void ImportDialog::choose(const QString& key, const QVariant& value) {
    if (key == analyses::baselineNameParameter().key) {
        m_baselineName = value.toString();
        return;
    }
    if (key != analyses::followParameter().key && key != analyses::completeParameter().key) {
        m_corrections.clear();
    }
    const Parameters reading = requirements::readingOptions();
    if (std::ranges::find(reading, key, &Parameter::key) != reading.end()) {
        m_options.insert(key, value);
        read();
        return;
    }
    if (key == keys::source) {
        m_source = value.toString();
        m_follows.reset();
        m_isComplete.reset();
    } else if (key == analyses::completeParameter().key) {
        m_isComplete = value.toBool();
    } else if (key == u"source-name") {
        const QString name = value.toString().simplified();
        m_newSource = name.isEmpty() ? m_newSource : analyses::unusedSource(m_workspace.state().items->sources(), name);
        m_source = m_newSource;
    } else if (key == analyses::followParameter().key) {
        m_follows = value.toBool();
    } else if (key == keys::holds) {
        m_mapping = {{key, value}};
    } else {
        m_mapping.insert(key, value);
    }
    if (m_document) {
        preview();
    }
}

void ImportDialog::accept() {
    if (m_ok->isEnabled()) {
        // The name is added only now, since a new preview would take away the click that ended its typing.
        m_edit = m_baselineName.isEmpty()
                     ? m_edit
                     : store::inSequence({m_edit, namingImport(m_batch, m_import->checksum, m_baselineName)});
        QDialog::accept();
    }
}

} // namespace lw::views
