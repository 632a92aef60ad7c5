site_name: Least Squares, live
site_description: Learn least-squares regression by changing the numbers yourself.
site_url: !ENV [SITE_URL, ""]
copyright: Lessons under CC BY 4.0, code under the MIT licence. What you type stays in your browser.

theme:
  name: material
  font: false
  logo: theme/logo.svg
  favicon: theme/logo.svg
  features:
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - content.code.copy
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-6, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to light mode }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Follow this device’s setting }

extra_css:
  - theme/textbook.css

plugins:
  - search
  - lsq: { notation: statistics, lessons_follow_nav: true, offline: true, restyle_notebooks: true }
  - mkdocs-jupyter: { include: ["*.ipynb"], ignore: ["*.md"], include_source: true, toc_depth: 2 }
  - mkdocstrings:
      handlers:
        python:
          options:
            extensions: [lsq.site.docstrings]
            filters: ["!^_", "!^report$"]
            members_order: source
            merge_init_into_class: true
            docstring_section_style: list
            show_bases: false
            show_if_no_docstring: true
            show_labels: false
            show_attribute_values: false
            show_root_toc_entry: false
            show_signature_annotations: true
            show_source: false

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - smarty
  - tables
  - toc: { permalink: false, toc_depth: 2 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.snippets: { base_path: !relative $docs_dir, check_paths: true }
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

validation:
  anchors: warn

nav:
  - Home: index.md
  # Drop, add or move a line here, and the numbers, lists, links and progress follow.
  - Lessons:
      - lessons/residuals.md
      - lessons/squared-error.md
      - lessons/comparing-lines.md
      - lessons/least-squares-line.md
      - lessons/by-hand.md
      - lessons/interpreting.md
      - lessons/how-good.md
      - lessons/computer-output.md
      - lessons/residual-plots.md
      - lessons/unusual-points.md
      - lessons/straightening.md
      - lessons/how-sure.md
  - Playground: playground.md
  - lab-report.md
  - Test yourself:
      - practice.md
      - check.md
      - homework.md
      - progress.md
  - Common mistakes:
      - mistakes/index.md
      - mistakes/residuals.md
      - mistakes/squared-error.md
      - mistakes/best-line.md
      - mistakes/finding-the-line.md
      - mistakes/interpreting.md
      - mistakes/strength.md
      - mistakes/logarithms.md
      - mistakes/intervals.md
  - Notebooks:
      - notebooks/from-scratch.ipynb
      - notebooks/stopping-distances.ipynb
      - notebooks/floating-point.ipynb
  - For teachers:
      - teach/index.md
      - teach/homework.md
      - teach/set-homework.md
      - teach/results.md
      - teach/worksheets.md
      - teach/questions.md
      - teach/will-it-work.md
      - teach/school-it.md
      - teach/hosting.md
      - teach/own-course.md
      - teach/authoring.md
  - Reference:
      - reference/formulas.md
      - reference/notation.md
      - reference/glossary.md
      - reference/equations.md
      - reference/exercises.md
      - reference/files.md
      - reference/browsers.md
      - reference/python.md
      - reference/command-line.md
      - reference/speed.md
      - reference/credits.md
      - reference/licences.md
      - contributing/architecture.md
