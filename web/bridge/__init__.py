"""The half of the web page that is Python. It runs in Pyodide, in a worker."""
